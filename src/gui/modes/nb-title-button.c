#include "gui/modes/nb-title-button.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbTitleButton {
    GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(NbTitleButton, nb_title_button, GTK_TYPE_BUTTON)

static char *dup_title(G_GNUC_UNUSED NbTitleButton *self, const NbMode *mode)
{
    if (mode->short_title != NULL) {
        return g_strdup(_(mode->short_title));
    }
    return g_strdup(_(mode->title));
}

static char *dup_number(G_GNUC_UNUSED NbTitleButton *self, guint number)
{
    if (number == 0) {
        return NULL;
    }
    return g_strdup_printf(_("Game %u"), number);
}

static char *dup_tooltip(G_GNUC_UNUSED NbTitleButton *self, const char *reminder)
{
    g_autofree char *name = g_strconcat(_("Game Modes"), " (Ctrl+M)", NULL);

    return g_strjoin("\n", name, reminder, NULL);
}

static char *dup_name(NbTitleButton *self, const NbMode *mode, guint count, const char *reminder)
{
    g_autofree char *title = dup_title(self, mode);
    g_autofree char *number = dup_number(self, count);
    g_autofree char *standing = g_strjoin(", ", title, number, NULL);

    return g_strjoin(", ", _("Game Modes"), standing, reminder, NULL);
}

static void name_changed_cb(GtkWidget *self)
{
    nb_set_accessible_name(self, nb_property_get_text(self, "spoken"));
}

static void nb_title_button_class_init(NbTitleButtonClass *klass)
{
    const NbProperty properties[] = {{"manager", NB_TYPE_GAME_MANAGER}, {"spoken", G_TYPE_STRING}};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    nb_properties_install(klass, properties, G_N_ELEMENTS(properties));
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("modes/nb-title-button"));
    gtk_widget_class_bind_template_callback(widget_class, dup_title);
    gtk_widget_class_bind_template_callback(widget_class, dup_number);
    gtk_widget_class_bind_template_callback(widget_class, dup_tooltip);
    gtk_widget_class_bind_template_callback(widget_class, dup_name);
    gtk_widget_class_bind_template_callback(widget_class, name_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, nb_has_text);
}

static void nb_title_button_init(NbTitleButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
