#include "gui/worksheet/nb-worksheet-file.h"

#include "gui/worksheet/nb-page-frame.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

enum { MOST_LINKS = 40, USUAL_MODE = 0666, PERMISSION_BITS = 0777 };

static cairo_status_t append_cb(void *pdf, const unsigned char *bytes, unsigned int size)
{
    g_byte_array_append(pdf, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static gboolean check_status(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
    }
    return status == CAIRO_STATUS_SUCCESS;
}

static gboolean render(const NbWorksheet *worksheet, GByteArray *pdf, GError **error)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_cb, pdf, NB_PAPER_WIDTH, NB_PAPER_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    gboolean drawn = FALSE;

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   nb_page_frame_get_title(FALSE));
    for (guint page = 0; page < nb_worksheet_count_pages(worksheet); page++) {
        nb_worksheet_draw_page(worksheet, page, cr);
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);
    drawn =
        check_status(cairo_status(cr), error) && check_status(cairo_surface_status(surface), error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return drawn;
}

/* Replacing a link would leave the file that it names as it was. */
static char *follow_links(const char *path, guint links_left)
{
    g_autofree char *target = g_file_read_link(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *joined = NULL;

    if (target == NULL || links_left == 0) {
        return g_strdup(path);
    }
    if (g_path_is_absolute(target)) {
        return follow_links(target, links_left - 1);
    }
    joined = g_build_filename(folder, target, NULL);
    return follow_links(joined, links_left - 1);
}

static GFileInfo *query(GFile *file)
{
    return g_file_query_info(file, "standard::type,access::can-write,unix::mode",
                             G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static gboolean can_write(GFileInfo *info)
{
    return !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
           g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
}

/* Why a file cannot go there, or NULL. A rename would replace even a device or a read-only file. */
static const char *find_obstacle(const char *path, GFileInfo *existing)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (existing != NULL && g_file_info_get_file_type(existing) != G_FILE_TYPE_REGULAR) {
        return _("It is a folder or a device, not a file.");
    }
    if (existing != NULL && !can_write(existing)) {
        return _("The file is read-only.");
    }
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return _("Its folder does not exist.");
    }
    return NULL;
}

static int choose_mode(GFileInfo *existing)
{
    if (existing == NULL || !g_file_info_has_attribute(existing, G_FILE_ATTRIBUTE_UNIX_MODE)) {
        return USUAL_MODE;
    }
    return (int)(g_file_info_get_attribute_uint32(existing, G_FILE_ATTRIBUTE_UNIX_MODE) &
                 PERMISSION_BITS);
}

/* Not g_file_replace(), which writes in place where the file is new or has a second name. */
static gboolean write_local(GFile *file, const GByteArray *pdf, GError **error)
{
    g_autofree char *path = follow_links(g_file_peek_path(file), MOST_LINKS);
    g_autoptr(GFileInfo) existing = query(file);
    const char *obstacle = find_obstacle(path, existing);

    if (obstacle != NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, obstacle);
        return FALSE;
    }
    return g_file_set_contents_full(path, (const char *)pdf->data, pdf->len,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    choose_mode(existing), error);
}

static gboolean write_file(GFile *file, const GByteArray *pdf, GError **error)
{
    if (g_file_peek_path(file) != NULL) {
        return write_local(file, pdf, error);
    }
    return g_file_replace_contents(file, (const char *)pdf->data, pdf->len, NULL, FALSE,
                                   G_FILE_CREATE_NONE, NULL, NULL, error);
}

gboolean nb_worksheet_file_save(const NbWorksheet *worksheet, GFile *file, GError **error)
{
    g_autoptr(GByteArray) pdf = g_byte_array_new();
    g_autofree char *name = g_file_get_parse_name(file);

    if (render(worksheet, pdf, error) && write_file(file, pdf, error)) {
        return TRUE;
    }
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}
