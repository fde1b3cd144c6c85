#include "gui/widgets/nb-scrolled-body.h"

#include "gui/widgets/nb-template.h"

struct _NbScrolledBody {
    AdwBin parent_instance;
};

NB_DEFINE_WIDGET(NbScrolledBody, nb_scrolled_body, ADW_TYPE_BIN)

enum { READABLE_WIDTH = 600 };

static void fit_cb(GtkWidget *clamp)
{
    const int width = (int)(READABLE_WIDTH * nb_widget_get_text_scale(clamp));

    g_object_set(clamp, "maximum-size", width, "tightening-threshold", width, NULL);
}

static void nb_scrolled_body_class_init(NbScrolledBodyClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"content", GTK_TYPE_WIDGET});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-scrolled-body");
    NB_BIND_CALLBACKS(klass, fit_cb);
}
