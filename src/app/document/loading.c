#include "app/document/loading.h"

#include "app/document/autosave.h"
#include "app/document/storage.h"
#include "formats/import.h"
#include "formats/picture/decode.h"
#include "formats/tetrio/config.h"

#include <glib/gi18n.h>

typedef struct
{
  MinoLoad load;
  MinoLoadedFunc *loaded;
  char *text;
  MinoContents *contents;
  GBytes *picture;
  char *config;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  g_clear_object (&loading->load.file);
  g_clear_pointer (&loading->contents, mino_contents_free);
  g_clear_pointer (&loading->picture, g_bytes_unref);
  g_free (loading->config);
  g_free (loading->text);
  g_free (loading);
}

static GBytes *
read_bytes (const MinoLoad *load, GCancellable *cancellable, GError **error)
{
  if (load->file)
    return mino_input_read_file_bytes (load->file, cancellable, error);

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (load->text, -1, NULL);

  return mino_input_read_bytes (stream, cancellable, error);
}

static void
describe_recovered (MinoContents *contents, const char *path)
{
  contents->unsaved = TRUE;
  contents->autosave = g_strdup (path);
  contents->file = mino_autosave_origin (path, &contents->etag);
  if (!contents->file)
    return;
  contents->origin = g_object_ref (contents->file);
  g_free (contents->name);
  contents->name = mino_file_title (contents->file);
}

static gboolean
load_run (gpointer data, MinoWork *work, GCancellable *cancellable, GError **error)
{
  const MinoLoad *load = &((Loading *)data)->load;
  MinoContents *contents = ((Loading *)data)->contents;
  g_autoptr (GBytes) bytes = read_bytes (load, cancellable, error);
  MinoImportInfo info;

  if (bytes && load->kind == MINO_LOAD_FILE && mino_is_picture (bytes))
    {
      ((Loading *)data)->picture = g_steal_pointer (&bytes);
      return TRUE;
    }

  g_autofree char *text = bytes ? mino_input_to_text (bytes, error) : NULL;

  if (text && load->kind != MINO_LOAD_AUTOSAVE && mino_is_tetrio_config (text))
    {
      g_autoptr (MinoTetrioConfig) config = mino_tetrio_config_read (text, error);

      ((Loading *)data)->config = g_steal_pointer (&text);
      return config != NULL;
    }
  contents->study = text ? mino_import_full (text, NULL, &info, error) : NULL;
  if (!contents->study)
    return FALSE;
  contents->disposable = load->kind == MINO_LOAD_SAMPLE;
  if (load->kind == MINO_LOAD_AUTOSAVE)
    describe_recovered (contents, g_file_peek_path (load->file));
  if (load->kind == MINO_LOAD_FILE)
    {
      contents->origin = g_object_ref (load->file);
      contents->etag = mino_text_etag (text);
      contents->file = info.importer->saves_back ? g_object_ref (load->file) : NULL;
    }
  return TRUE;
}

static void
load_done (gpointer owner, gpointer data, const GError *error)
{
  Loading *loading = data;
  const MinoLoad *load = &loading->load;
  g_autoptr (MinoDocument) document =
      loading->contents->study ? mino_document_new_from (g_steal_pointer (&loading->contents))
                               : NULL;
  g_autofree char *set_aside = error && load->kind == MINO_LOAD_AUTOSAVE
                                   ? mino_autosave_set_aside (g_file_peek_path (load->file))
                                   : NULL;

  loading->loaded (owner, load,
                   &(MinoLoaded){ document, error, set_aside, loading->picture, loading->config });
}

void
mino_document_load (MinoJobQueue *queue, MinoLoad load, MinoLoadedFunc *loaded)
{
  static const MinoJobKind kind = { MINO_JOB_FILES, load_run, load_done, loading_free };
  Loading *loading = g_new (Loading, 1);
  char *text = g_strdup (load.text);

  *loading = (Loading){ { load.kind, load.file ? g_object_ref (load.file) : NULL, text },
                        loaded,
                        text,
                        g_new0 (MinoContents, 1) };
  loading->contents->name = load.name ? g_strdup (load.name) : mino_file_title (load.file);
  mino_job_queue_add (queue, &kind, _ ("Opening…"), loading);
}
