#include "gui/nb-menu-names.h"

static gboolean is_item(GtkWidget *widget)
{
    const GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));

    return (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO) &&
           g_object_class_find_property(G_OBJECT_GET_CLASS(widget), "text") != NULL;
}

static void name_item(GtkAccessible *item)
{
    g_autofree char *text = NULL;

    g_object_get(item, "text", &text, NULL);
    gtk_accessible_reset_relation(item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(item, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void nb_menu_name_items(GtkWidget *widget)
{
    if (is_item(widget)) {
        name_item(GTK_ACCESSIBLE(widget));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        nb_menu_name_items(child);
    }
}
