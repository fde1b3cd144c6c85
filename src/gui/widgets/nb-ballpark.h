/* The pictures of the scoreboard: the ball, the night of a home run, and a star. Plain cairo. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Of stars, lights and trophies on the screen. */
enum { NB_GOLD = 0xffd75e };

typedef struct {
    double width;
    double height;
} NbSize;

/* @colour is 0xRRGGBB. */
void nb_ballpark_set_colour(cairo_t *cr, guint colour, double alpha);

/* The ball on its way to the middle of the board; @along is from 0 to 1. */
void nb_ballpark_draw_pitch(cairo_t *cr, NbSize size, double along);

/* The stands, the grass and the lights, which never move. */
void nb_ballpark_draw_field(cairo_t *cr, NbSize size);

/* The hit ball and the fireworks; at an @along of 1 they are as they stay. */
void nb_ballpark_draw_home_run(cairo_t *cr, NbSize size, double along);

/* In a square of this @side, gold if it @is_earned. Its edge is left for the caller to stroke. */
void nb_ballpark_draw_star(cairo_t *cr, double side, gboolean is_earned);
