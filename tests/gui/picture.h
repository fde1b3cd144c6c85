/* What a window really looks like: its pixels, drawn large enough for thin strokes to be solid. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *window;
    cairo_surface_t *surface;
} Picture;

Picture picture_take(GtkWidget *window);
void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

/* The WCAG ratio between @label's ink and what lies behind it. The ratio is one of luminance alone,
 * so it holds in greyscale too. */
double picture_measure_contrast(const Picture *picture, GtkWidget *label);

/* Whether the picture has the colour that GTK paints where its renderer cannot draw. */
gboolean picture_has_error_pink(const Picture *picture);
