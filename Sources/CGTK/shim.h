// GTK 4.8 is the oldest that works. This keeps what later versions deprecate from warning.
#define GDK_VERSION_MIN_REQUIRED GDK_VERSION_4_8
#include <gtk/gtk.h>
