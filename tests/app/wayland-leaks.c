/* Under Wayland, GTK 4.8 leaks a task whenever it reads another program's clipboard or drag. No
 * suppression can name those, as their stacks have no frame pointers, so they are excused as GTK
 * names them. */
#define _GNU_SOURCE

#include <gio/gio.h>

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

void (g_task_set_name) (GTask *task, const char *name)
{
  void (*set_name) (GTask *, const char *) = dlsym (RTLD_NEXT, "g_task_set_name");

  if (g_strcmp0 (name, "gdk_wayland_clipboard_read_async") == 0 ||
      g_strcmp0 (name, "gdk_wayland_drop_read_async") == 0)
    __lsan_ignore_object (task);
  set_name (task, name);
}
#endif
