# shellcheck shell=sh
# Every change that we make to a library's source. Each runs at the top of the unpacked tree.

# precompile FOLDER VARIABLE HEADER...: for the library that FOLDER/meson.build assigns to
# VARIABLE. Reading the same headers for each file takes most of the build's time.
precompile() {
    sed -i "/^$2 = /,/^)/s|^ *c_args *:|c_pch: 'pch/common.h', &|" "$1/meson.build"
    mkdir "$1/pch"
    header=$1/pch/common.h
    shift 2
    printf '#include "%s"\n' config.h "$@" >"$header"
}

skip_folders() {
    for skipped; do sed -i "\\%^ *subdir('$skipped')%d" meson.build; done
}

keep_only_korean() { echo ko >po/LINGUAS; }

adapt_glib() {
    keep_only_korean
    skip_folders girepository fuzzing
    precompile gio libgio gio/gio.h
}

# GTK insists on a library for the format, which the game never reads or writes.
refuse_format() {
    sed -i "s/^\($1_dep *=\).*/\1 declare_dependency()/" meson.build
    cat >"gdk/loaders/gdk$1.c" <<SOURCE
#include "config.h"
#include "gdk$1private.h"

GdkTexture *gdk_load_$1(GBytes *bytes, GError **error)
{
    g_set_error(error, GDK_TEXTURE_ERROR, GDK_TEXTURE_ERROR_UNSUPPORTED_FORMAT, "No $1 support");
    return NULL;
}

GBytes *gdk_save_$1(GdkTexture *texture)
{
    return g_bytes_new(NULL, 0);
}
SOURCE
}

adapt_gtk() {
    keep_only_korean
    skip_folders tools docs/reference
    # It drops its checks of casts only from level 2 on.
    sed -i "/optimization in/s/'2'/'1', &/" meson.build
    refuse_format jpeg
    refuse_format tiff
    precompile gdk libgdk gdk/gdk.h gdk/gdkmemoryformatprivate.h
    precompile gsk libgsk gsk/gsk.h gdk/gdkmemoryformatprivate.h
    precompile gtk libgtk_static gtk/gtk.h gtk/gtkwidgetprivate.h
    # That brings windows.h, and its macros, to a file that has such a name of its own.
    sed -i '1i #undef ERROR' gtk/gtksearchengine.c
    # And gtk.h, to one that declares a function of it again.
    sed -i '1i #pragma GCC diagnostic ignored "-Wredundant-decls"' gtk/gtkconstraintvflparser.c
}

adapt_adwaita() {
    keep_only_korean
    # Only its two About dialogs need AppStream, and the game has its own.
    sed -i -e '/adw-about-/d' -e '/^appstream_dep/,/^)/d' -e '/appstream_dep/d' \
        src/meson.build src/adwaita.h
    # MinGW has these headers in lower case. Without them the dark style is silently left out.
    sed -i -E 's/Windows\.[A-Za-z.]+\.h/\L&/' meson.build src/adw-settings-impl-win32.c
    precompile src libadwaita gtk/gtk.h
}

adapt() {
    case $1 in
    glib2.0) adapt_glib ;;
    cairo) precompile src libcairo cairoint.h ;;
    pango1.0) skip_folders utils tools ;;
    # Or its DLL would go to lib.
    qrencode) sed -i 's/^\(install(TARGETS qrencode\) .*/\1)/' CMakeLists.txt ;;
    gtk4) adapt_gtk ;;
    libadwaita-1) adapt_adwaita ;;
    esac
}
