/* The marks on a guess reach the pixels. Only here is cairo in a DLL, whose functions have more
 * than one address. */
#include "gui/widgets/nb-marked-code.h"
#include "platform/nb-renderer.h"
#include "support/games.h"

enum { WIDTH = 200, HEIGHT = 80 };

#define MARK_COLOUR 0xffff00ffU
#define STYLE                                                                                      \
    "@define-color out_color #f0f; @define-color in_color #f0f; @define-color ball_color #f0f;"    \
    "@define-color strike_color #f0f; * { font-size: 40px; }"

static guint count_marked_pixels(GskRenderNode *node)
{
    static guint32 pixels[WIDTH * HEIGHT];
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        memset(pixels, 0, sizeof pixels), CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, WIDTH * 4);
    cairo_t *cr = cairo_create(surface);
    guint count = 0;

    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    for (gsize i = 0; i < G_N_ELEMENTS(pixels); i++) {
        count += pixels[i] == MARK_COLOUR;
    }
    return count;
}

static guint count_drawn(const NbNotes *notes, const char *secret)
{
    NbMarkedCode *code = g_object_new(NB_TYPE_MARKED_CODE, NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", code, NULL);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    g_autoptr(GskRenderNode) node = NULL;

    nb_marked_code_set_code(code, code_of("123"));
    if (secret == NULL) {
        nb_marked_code_show_notes(code, notes);
    } else {
        nb_marked_code_show_matches(code, code_of(secret));
    }
    gtk_window_set_default_size(window, WIDTH, HEIGHT);
    gtk_window_present(window);
    while (gtk_widget_get_width(GTK_WIDGET(code)) == 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    GTK_WIDGET_GET_CLASS(code)->snapshot(GTK_WIDGET(code), snapshot);
    node = gtk_snapshot_free_to_node(snapshot);
    gtk_window_destroy(window);
    return count_marked_pixels(node);
}

static void test_marks(void)
{
    g_assert_cmpuint(count_drawn(&(NbNotes){0}, NULL), ==, 0);
    g_assert_cmpuint(count_drawn(&(NbNotes){.marks[2] = NB_MARK_OUT}, NULL), >, 0);
    g_assert_cmpuint(count_drawn(&(NbNotes){.marks[2] = NB_MARK_IN}, NULL), >, 0);
    g_assert_cmpuint(count_drawn(NULL, "456"), ==, 0);
    g_assert_cmpuint(count_drawn(NULL, "425"), >, 0);
    g_assert_cmpuint(count_drawn(NULL, "245"), >, 0);
}

int main(int argc, char **argv)
{
    g_autoptr(GtkCssProvider) style = NULL;

    g_test_init(&argc, &argv, NULL);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL); /* GDK warns of Wine's monitor */
    nb_renderer_prefer_light(gtk_get_minor_version());
    gtk_init();
    style = gtk_css_provider_new();
    gtk_css_provider_load_from_data(style, STYLE, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_test_add_func("/marks/drawn", test_marks);
    return g_test_run();
}
