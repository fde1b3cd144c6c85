#include "desktop/announcements.h"

#include "desktop/tree.h"

#define EVENT "object:property-change:accessible-description"

struct Announcements {
    AtspiEventListener *listener;
    GString *text;
    gsize taken;
};

static void described_cb(AtspiEvent *event, void *data)
{
    Announcements *self = data;

    if (G_VALUE_HOLDS_STRING(&event->any_data)) {
        g_string_append_printf(self->text, "%s\n", g_value_get_string(&event->any_data));
    }
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

Announcements *announcements_new(void)
{
    Announcements *self = g_new0(Announcements, 1);

    tree_connect();
    self->text = g_string_new(NULL);
    self->listener = atspi_event_listener_new(described_cb, self, NULL);
    g_assert_true(atspi_event_listener_register(self->listener, EVENT, NULL));
    return self;
}

void announcements_free(Announcements *self)
{
    atspi_event_listener_deregister(self->listener, EVENT, NULL);
    g_object_unref(self->listener);
    g_string_free(self->text, TRUE);
    g_free(self);
}

gboolean announcements_take(Announcements *self, const char *part)
{
    const char *found = strstr(self->text->str + self->taken, part);

    if (found != NULL) {
        self->taken = (gsize)(found - self->text->str) + strlen(part);
    }
    return found != NULL;
}

const char *announcements_get_all(const Announcements *self)
{
    return self->text->str;
}
