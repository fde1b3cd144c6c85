#include "gui/pages/room/nb-invitation.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { QUIET_ZONE = 4 }; /* modules, as the standard asks */

struct _NbInvitation {
    NbFocusableBin parent_instance;
    GtkWidget *box;
    GtkWidget *picture;
    GtkWidget *words;
    GtkLabel *address;
    GtkLabel *pin;
    NbQrCode code;
    char *shown;
};

G_DEFINE_FINAL_TYPE(NbInvitation, nb_invitation, NB_TYPE_FOCUSABLE_BIN)

static void trace_modules(cairo_t *cr, NbQrCode code)
{
    const guint8 *modules = g_bytes_get_data(code.modules, NULL);

    for (guint i = 0; i < code.side * code.side; i++) {
        const guint row = i / code.side;

        if (modules[i] != 0) {
            cairo_rectangle(cr, QUIET_ZONE + i % code.side, QUIET_ZONE + row, 1, 1);
        }
    }
}

/* Black on white in every style, and in whole pixels, for the cameras. */
static void draw_cb(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                    gpointer invitation)
{
    const NbQrCode code = NB_INVITATION(invitation)->code;
    const int across = (int)code.side + 2 * QUIET_ZONE;
    const int pixels = MAX(MIN(width, height) / across, 1);
    const int left = (width - across * pixels) / 2;
    const int top = (height - across * pixels) / 2;

    cairo_translate(cr, left, top);
    cairo_scale(cr, pixels, pixels);
    cairo_rectangle(cr, 0, 0, across, across);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill(cr);
    trace_modules(cr, code);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
}

static void finalize(GObject *object)
{
    g_bytes_unref(NB_INVITATION(object)->code.modules);
    g_free(NB_INVITATION(object)->shown);
    G_OBJECT_CLASS(nb_invitation_parent_class)->finalize(object);
}

static void nb_invitation_class_init(NbInvitationClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_INSTALL_PROPERTIES(klass, {"caption", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/room/nb-invitation");
    NB_BIND_CHILDREN(klass, NbInvitation, box, picture, words, address, pin);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void nb_invitation_init(NbInvitation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* A screen reader would say a number, and drop the dots. */
static char *spell(const char *text)
{
    GString *spelt = g_string_new(NULL);

    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '.') {
            g_string_append_printf(spelt, "%s ", C_("address", "dot"));
        } else if (*at == ':') {
            g_string_append_printf(spelt, "%s ", C_("address", "colon"));
        } else {
            g_string_append_printf(spelt, "%c ", *at);
        }
    }
    return g_strchomp(g_string_free(spelt, FALSE));
}

static void show_words(NbInvitation *self, NbDoor door)
{
    g_autofree char *address = g_strdup_printf("%s:%u", door.address, door.port);
    g_autofree char *spelt_address = spell(address);
    g_autofree char *spelt_pin = spell(door.pin);
    g_autofree char *name =
        g_strdup_printf(_("To join: address %1$s, PIN %2$s"), spelt_address, spelt_pin);

    gtk_label_set_text(self->address, address);
    nb_property_take_text(self->pin, "label",
                          g_strdup_printf("%.3s %s", door.pin, door.pin + NB_PIN_LENGTH / 2));
    nb_set_accessible_name(GTK_WIDGET(self), name);
}

static void arrange(NbInvitation *self, gboolean is_large)
{
    static const GtkOrientation ways[] = {
        [FALSE] = GTK_ORIENTATION_HORIZONTAL, [TRUE] = GTK_ORIENTATION_VERTICAL};
    static const float aligns[] = {[FALSE] = 0, [TRUE] = 0.5F};

    nb_widget_set_css_class(GTK_WIDGET(self), "large", is_large);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->box), ways[is_large]);
    gtk_widget_set_vexpand(self->picture, is_large);
    for (GtkWidget *label = gtk_widget_get_first_child(self->words); label != NULL;
         label = gtk_widget_get_next_sibling(label)) {
        gtk_label_set_xalign(GTK_LABEL(label), aligns[is_large]);
    }
}

void nb_invitation_show(NbInvitation *self, const NbHosting *hosting, gboolean is_large)
{
    const NbDoor door = nb_room_get_door(nb_hosting_get_room(hosting));
    g_autofree char *wanted = g_strconcat(nb_property_get_text(hosting, "url"), door.pin, NULL);

    if (is_large != gtk_widget_get_vexpand(self->picture)) {
        arrange(self, is_large);
    }
    if (g_strcmp0(wanted, self->shown) == 0) {
        return;
    }
    g_free(self->shown);
    self->shown = g_steal_pointer(&wanted);
    g_bytes_unref(self->code.modules);
    self->code = nb_hosting_encode_invitation(hosting);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw_cb, self, NULL);
    show_words(self, door);
}
