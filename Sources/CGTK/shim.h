// GTK 4.8 is the oldest that works. This keeps what later versions deprecate from warning.
#define GDK_VERSION_MIN_REQUIRED GDK_VERSION_4_8
#include <gtk/gtk.h>

// Swift imports flags as constants or as option sets, by the version of GLib. These work with both.
static const GBindingFlags tokamak_binding_sync_create = G_BINDING_SYNC_CREATE;
static const guint tokamak_shift_mask = GDK_SHIFT_MASK;
static const guint tokamak_control_mask = GDK_CONTROL_MASK;
static const guint tokamak_alt_mask = GDK_ALT_MASK;
static const guint tokamak_meta_mask = GDK_SUPER_MASK | GDK_META_MASK;
