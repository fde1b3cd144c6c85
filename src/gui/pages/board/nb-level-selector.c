#include "gui/pages/board/nb-level-selector.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-action.h"
#include "gui/widgets/nb-template.h"

struct _NbLevelSelector {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(NbLevelSelector, nb_level_selector, GTK_TYPE_BOX)

static void choose_cb(GtkWidget *self, GVariant *level)
{
    gtk_widget_activate_action_variant(self, "win.play-choice", level);
}

static void show_level_cb(NbGameManager *manager, G_GNUC_UNUSED GParamSpec *property,
                          GSimpleAction *choose)
{
    const char *level = nb_property_get_text(manager, "choice");

    if (level != NULL) {
        g_simple_action_set_state(choose, g_variant_new_string(level));
    }
}

static void nb_level_selector_class_init(NbLevelSelectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/board/nb-level-selector"));
    gtk_widget_class_bind_template_callback(widget_class, nb_report_checked_cb);
}

static void nb_level_selector_init(NbLevelSelector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *nb_level_selector_new(NbGameManager *manager)
{
    GtkWidget *self = g_object_new(NB_TYPE_LEVEL_SELECTOR, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    GSimpleAction *choose = nb_action_add(
        G_ACTION_MAP(actions),
        g_simple_action_new_stateful("choose", G_VARIANT_TYPE_STRING, g_variant_new_string("")),
        G_CALLBACK(choose_cb), G_OBJECT(self));

    g_signal_connect_object(choose, "change-state", G_CALLBACK(choose_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(manager, "notify::choice", G_CALLBACK(show_level_cb), choose,
                            G_CONNECT_DEFAULT);
    show_level_cb(manager, NULL, choose);
    gtk_widget_insert_action_group(self, "level", G_ACTION_GROUP(actions));
    return self;
}
