#include "desktop/events.h"

#define DESCRIBED "object:property-change:accessible-description"
#define RENAMED "object:property-change:accessible-name"
#define ANNOUNCED "object:announcement"
#define FOCUSED "object:state-changed:focused"

struct Events {
    AtspiEventListener *listener;
    GString *announcements;
    gsize taken;
    AtspiAccessible *focus;
};

static gboolean is_announcement(const Events *self, const AtspiEvent *event)
{
    return G_VALUE_HOLDS_STRING(&event->any_data) &&
           (g_str_equal(event->type, DESCRIBED) || g_str_equal(event->type, ANNOUNCED) ||
            (g_str_equal(event->type, RENAMED) && event->source == self->focus));
}

static void event_cb(AtspiEvent *event, void *data)
{
    Events *self = data;

    if (g_str_equal(event->type, FOCUSED) && event->detail1 != 0) {
        g_set_object(&self->focus, event->source);
    } else if (is_announcement(self, event)) {
        g_string_append_printf(self->announcements, "%s\n", g_value_get_string(&event->any_data));
    }
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

Events *events_new(void)
{
    Events *self = g_new0(Events, 1);

    tree_connect();
    self->announcements = g_string_new(NULL);
    self->listener = atspi_event_listener_new(event_cb, self, NULL);
    g_assert_true(atspi_event_listener_register(self->listener, DESCRIBED, NULL));
    g_assert_true(atspi_event_listener_register(self->listener, ANNOUNCED, NULL));
    g_assert_true(atspi_event_listener_register(self->listener, RENAMED, NULL));
    g_assert_true(atspi_event_listener_register(self->listener, FOCUSED, NULL));
    return self;
}

void events_free(Events *self)
{
    atspi_event_listener_deregister(self->listener, DESCRIBED, NULL);
    atspi_event_listener_deregister(self->listener, ANNOUNCED, NULL);
    atspi_event_listener_deregister(self->listener, RENAMED, NULL);
    atspi_event_listener_deregister(self->listener, FOCUSED, NULL);
    g_object_unref(self->listener);
    g_clear_object(&self->focus);
    g_string_free(self->announcements, TRUE);
    g_free(self);
}

gboolean events_take_announcement(Events *self, const char *part)
{
    const char *found = strstr(self->announcements->str + self->taken, part);

    if (found != NULL) {
        self->taken = (gsize)(found - self->announcements->str) + strlen(part);
    }
    return found != NULL;
}

const char *events_get_announcements(const Events *self)
{
    return self->announcements->str;
}

AtspiAccessible *events_get_focus(const Events *self)
{
    return self->focus;
}
