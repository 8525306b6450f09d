/* Another program on the tests' desktop: `neighbour MIME-TYPE FILE`. A drag from its window offers
 * the file's bytes, and C copies them. V prints the clipboard's text, and quits. */
#include <gtk/gtk.h>

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  g_assert_no_error (error);
  g_print ("%s", text);
  _Exit (EXIT_SUCCESS);
}

static gboolean
key_pressed_cb (GdkContentProvider *content, guint keyval)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  if (keyval == GDK_KEY_c)
    gdk_clipboard_set_content (clipboard, content);
  else if (keyval == GDK_KEY_v)
    gdk_clipboard_read_text_async (clipboard, NULL, pasted_cb, NULL);
  return GDK_EVENT_STOP;
}

static void
rename_cb (GdkClipboard *clipboard, GtkWindow *window)
{
  gtk_window_set_title (window,
                        gdk_clipboard_is_local (clipboard) ? "Neighbour has copied" : "Neighbour");
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 3);
  gtk_init ();

  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[2]);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (argv[1], bytes);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Neighbour", "decorated", FALSE,
                                    "default-width", 200, "default-height", 200, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), content);
  g_signal_connect (gtk_widget_get_clipboard (window), "changed", G_CALLBACK (rename_cb), window);
  gtk_widget_add_controller (window, keys);
  gtk_widget_add_controller (window, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
