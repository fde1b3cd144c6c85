#include "gui/dialogs/nb-save-dialog.h"

#include "gui/dialogs/nb-dialog.h"
#include "gui/widgets/nb-template.h"
#include "platform/nb-desktop.h"

typedef struct {
    NbSaveFunc save;
    GObject *owner;
} Request;

static void request_free(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    Request *request = data;

    g_object_unref(request->owner);
    g_free(request);
}

static void response_cb(GtkFileChooser *chooser, int response, const Request *request)
{
    g_autoptr(GFile) file = NULL;

    if (response == GTK_RESPONSE_ACCEPT) {
        file = gtk_file_chooser_get_file(chooser);
    }
    if (file != NULL) {
        request->save(request->owner, file);
    }
}

/* Takes @request. */
static void set_up(GtkFileChooser *chooser, const char *file_name, Request *request)
{
    gtk_file_chooser_set_current_name(chooser, file_name);
    g_signal_connect_data(chooser, "response", G_CALLBACK(response_cb), request, request_free,
                          G_CONNECT_DEFAULT);
}

/* Windows adds the filter's extension to a typed name. GTK can give it a pattern, but no MIME type.
 */
static void add_filter(GtkFileChooser *chooser, const char *file_name)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_autofree char *pattern = g_strconcat("*", strrchr(file_name, '.'), NULL);

    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_filter_set_name(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

static void ask_system(GtkWindow *window, NbSaveWords words, Request *request)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        words.title, window, GTK_FILE_CHOOSER_ACTION_SAVE, words.accept_label, NULL);

    add_filter(GTK_FILE_CHOOSER(chooser), words.file_name);
    set_up(GTK_FILE_CHOOSER(chooser), words.file_name, request);
    g_signal_connect(chooser, "response", G_CALLBACK(g_object_unref), NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

/* Not as GtkFileChooserNative's stand-in, which crashes if a quit closes it unanswered. */
static void ask_gtk(GtkWindow *window, NbSaveWords words, Request *request)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(NB_TEMPLATE("dialogs/nb-save-dialog"));
    GObject *chooser = gtk_builder_get_object(builder, "chooser");
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());

    g_object_set(chooser, "title", words.title, "transient-for", window, NULL);
    g_object_set(gtk_builder_get_object(builder, "accept"), "label", words.accept_label, NULL);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), home, NULL);
    set_up(GTK_FILE_CHOOSER(chooser), words.file_name, request);
    g_signal_connect(chooser, "response", G_CALLBACK(gtk_window_destroy), NULL);
    gtk_window_present(GTK_WINDOW(chooser));
}

void nb_save_dialog_ask(GtkWidget *parent, NbSaveWords words, NbSaveFunc save, GObject *owner)
{
    GtkWindow *window = nb_dialog_find_topmost(GTK_WINDOW(gtk_widget_get_root(parent)));
    Request *request = g_new(Request, 1);

    *request = (Request){save, g_object_ref(owner)};
    if (nb_desktop_has_file_dialog()) {
        ask_system(window, words, request);
    } else {
        ask_gtk(window, words, request);
    }
}
