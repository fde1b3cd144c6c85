/* For the cairo renderer of GTK 4.8, which goes through every node in each frame, in view or not.
 * A viewport's child that hands on only what is in view. Its owner redraws it as the view moves. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_CULLING_BOX (nb_culling_box_get_type())
G_DECLARE_FINAL_TYPE(NbCullingBox, nb_culling_box, NB, CULLING_BOX, GtkBox)
