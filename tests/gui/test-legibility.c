/* Every screen can be read: in each style, in the smallest window, and with text twice as large. */
#include "gui/picture.h"
#include "gui/scenes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-scoreboard.h"

static const double least_contrast = 4.5;

static gboolean has_ink(GtkWidget *label)
{
    g_autofree char *text = g_strdup(gtk_label_get_text(GTK_LABEL(label)));

    return gtk_widget_get_mapped(label) && g_strstrip(text)[0] != '\0';
}

/* The nearest thing that would cut @widget off. */
static graphene_rect_t find_frame(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);

    if (scroller != NULL) {
        return find_bounds(scroller);
    }
    return find_bounds(GTK_WIDGET(gtk_widget_get_root(widget)));
}

static gboolean is_in_view(GtkWidget *widget)
{
    const graphene_rect_t frame = find_frame(widget);
    const graphene_rect_t bounds = find_bounds(widget);

    return graphene_rect_contains_rect(&frame, &bounds);
}

static void complain(GtkWidget *label, const char *fault)
{
    g_test_message("\"%s\" %s", gtk_label_get_text(GTK_LABEL(label)), fault);
    g_test_fail();
}

static gboolean is_switched_off(GtkWidget *label)
{
    GtkWidget *button = gtk_widget_get_ancestor(label, GTK_TYPE_BUTTON);

    return !gtk_widget_is_sensitive(label) ||
           (button != NULL && gtk_widget_has_css_class(button, "locked"));
}

/* WCAG asks nothing of a control that is switched off. */
static void check_contrast(const Picture *picture, GtkWidget *label)
{
    if (has_ink(label) && is_in_view(label) && !is_switched_off(label)) {
        const double ratio = picture_measure_contrast(picture, label);
        g_autofree char *fault = g_strdup_printf("has a contrast of only %.2f", ratio);

        if (ratio < least_contrast) {
            complain(label, fault);
        }
    }
}

static void check_colours(GtkWidget *window)
{
    g_auto(Picture) picture = picture_take(window);
    g_autoptr(GPtrArray) labels = list_widgets(window, GTK_TYPE_LABEL);

    g_assert_false(picture_has_error_pink(&picture));
    g_assert_cmpuint(labels->len, >, 0);
    for (guint i = 0; i < labels->len; i++) {
        check_contrast(&picture, g_ptr_array_index(labels, i));
    }
}

static void check_scheme(const WindowFixture *fixture, AdwColorScheme scheme)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    wait_for_frame(window_top(fixture));
    check_colours(window_top(fixture));
}

/* Up and down it may be scrolled to. */
static gboolean can_be_seen(GtkWidget *label)
{
    const graphene_rect_t frame = find_frame(label);
    const graphene_rect_t bounds = find_bounds(label);

    if (gtk_widget_get_ancestor(label, GTK_TYPE_SCROLLED_WINDOW) == NULL) {
        return is_in_view(label);
    }
    return bounds.origin.x >= frame.origin.x &&
           bounds.origin.x + bounds.size.width <= frame.origin.x + frame.size.width;
}

static void check_whole(GtkWidget *label)
{
    if (!has_ink(label)) {
        return;
    }
    if (pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(label)))) {
        complain(label, "is shortened");
    }
    if (!can_be_seen(label)) {
        complain(label, "is cut off");
    }
}

/* The page as a whole scrolls only as a last resort, which none of these sizes may need. */
static void check_page_fits(GtkWidget *window)
{
    GtkScrolledWindow *scroller =
        GTK_SCROLLED_WINDOW(find_widget(window, GTK_TYPE_SCROLLED_WINDOW));
    GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(scroller);
    const double excess = gtk_adjustment_get_upper(range) - gtk_adjustment_get_page_size(range);

    if (excess > 0) {
        g_test_fail_printf("The page is %.0f pixels too tall", excess);
    }
}

/* A box that aligns baselines only when it is given a width is then taller than it said it could
 * be, by a pixel or two at some font sizes, and GTK reports an error when it searches for a width.
 */
static void check_heights_agree(GtkWidget *window)
{
    g_autoptr(GPtrArray) boxes = list_widgets(window, GTK_TYPE_BOX);

    for (guint i = 0; i < boxes->len; i++) {
        int least = 0;
        int at_any_width = 0;

        gtk_widget_measure(boxes->pdata[i], GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
        gtk_widget_measure(boxes->pdata[i], GTK_ORIENTATION_VERTICAL, G_MAXINT16, &at_any_width,
                           NULL, NULL, NULL);
        if (at_any_width > least) {
            g_test_fail_printf("A box is %d or %d high:\n%s", least, at_any_width,
                               read_labels(boxes->pdata[i]));
        }
    }
}

static void check_fit(GtkWidget *window, int width, int height)
{
    g_autoptr(GPtrArray) labels = NULL;

    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    /* For the size, for the zoom that follows it, and for what moves with that. */
    for (int frame = 0; frame < 3; frame++) {
        wait_for_frame(window);
    }
    labels = list_widgets(window, GTK_TYPE_LABEL);
    for (guint i = 0; i < labels->len; i++) {
        check_whole(g_ptr_array_index(labels, i));
    }
    if (NB_IS_WINDOW(window)) {
        check_page_fits(window);
        check_heights_agree(window);
    }
    if (gtk_widget_get_width(window) > width || gtk_widget_get_height(window) > height) {
        g_test_fail_printf("The window outgrows %d by %d, to %d by %d", width, height,
                           gtk_widget_get_width(window), gtk_widget_get_height(window));
    }
}

/* 800 by 432 is what a panel leaves of a small screen. A dialog grows with its window. */
static void test_usual_text(const Scene *scene)
{
    g_autoptr(WindowFixture) fixture = scene_open(scene);

    check_scheme(fixture, ADW_COLOR_SCHEME_FORCE_DARK);
    check_scheme(fixture, ADW_COLOR_SCHEME_FORCE_LIGHT);
    check_fit(window_top(fixture), 360, 480);
    check_fit(window_top(fixture), 800, 432);
    check_fit(fixture->window, 1920, 1080);
    if (window_top(fixture) != fixture->window) {
        check_fit(window_top(fixture), 1000, 1030);
    }
}

static void set_text_scale(int scale)
{
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", scale * 96 * 1024, NULL);
}

/* On a laptop's screen of 1366 by 768. */
static void test_large_text(const Scene *scene)
{
    WindowFixture *fixture = NULL;

    set_text_scale(2);
    fixture = scene_open(scene);
    check_fit(window_top(fixture), 920, 720);
    window_close(fixture);
    set_text_scale(1);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    scenes_add_tests("usual-text", test_usual_text);
    scenes_add_tests("large-text", test_large_text);
    return window_run();
}
