#include "gui/workarounds/nb-menu-names.h"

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

/* Or Orca reads out its class. It skips a page that is named as its menu is. */
static void name_page(GtkStack *stack)
{
    GtkWidget *button = gtk_widget_get_ancestor(GTK_WIDGET(stack), GTK_TYPE_MENU_BUTTON);
    GtkStackPage *page = gtk_stack_get_page(stack, gtk_stack_get_visible_child(stack));
    g_autofree char *name = g_strconcat("", gtk_widget_get_tooltip_text(button), NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(page), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void nb_menu_name_items(GtkWidget *widget)
{
    if (gtk_get_minor_version() > 8 && is_item(widget)) {
        name_item(GTK_ACCESSIBLE(widget));
    } else if (GTK_IS_STACK(widget)) {
        name_page(GTK_STACK(widget));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        nb_menu_name_items(child);
    }
}
