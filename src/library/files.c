#include "library/files.h"

#include "base/date.h"
#include "formats/import.h"
#include "formats/jstris/jstris.h"
#include "formats/study/study-file.h"
#include "library/query.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SQL_PATH(path) SQL_BLOB (path, strlen (path))

static void
clear_bad_file (gpointer data)
{
  g_free (((MinoBadFile *)data)->path);
  g_free (((MinoBadFile *)data)->cause);
}

static GArray *
bad_files_new (void)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (MinoBadFile));

  g_array_set_clear_func (files, clear_bad_file);
  return files;
}

static void
note_bad_file (GArray *files, const char *path, const char *cause)
{
  g_array_append_vals (
      files, &(MinoBadFile){ g_filename_display_name (path), g_utf8_make_valid (cause, -1) }, 1);
}

void
mino_add_report_clear (MinoAddReport *report)
{
  g_clear_pointer (&report->failed, g_array_unref);
}

/* Jstris replays share theirs with any number of other files. */
#define COMMON_SUFFIXES ".json", ".txt"

const char *const mino_game_file_suffixes[] = { ".ttr", ".ttrm", MINO_STUDY_SUFFIX, COMMON_SUFFIXES,
                                                NULL };

static gboolean
has_suffix_among (const char *name, const char *const *suffixes)
{
  const char *suffix = strrchr (name, '.');
  g_autofree char *lower = g_ascii_strdown (suffix ? suffix : "", -1);

  return g_strv_contains (suffixes, lower);
}

gboolean
mino_file_may_hold_games (const char *name)
{
  return has_suffix_among (name, mino_game_file_suffixes);
}

/* Such a file is no failure, unless it was asked for by name. */
static gboolean
is_unrelated (const char *path, goffset size)
{
  if (!has_suffix_among (path, (const char *[]){ COMMON_SUFFIXES, NULL }))
    return FALSE;

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *text =
      size <= MINO_MAX_JSTRIS_BYTES ? mino_input_read_file (file, NULL, NULL) : NULL;

  return !text || !mino_text_is_jstris (text);
}

static gint
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *)a, *(char *const *)b);
}

/* Hidden entries and links to folders are passed over. */
static void
search (const char *folder, GPtrArray *files, GArray *failed)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (folders, g_strdup (folder));
  while (folders->len > 0)
    {
      g_autofree char *next = g_ptr_array_steal_index (folders, folders->len - 1);
      g_autoptr (GError) error = NULL;
      g_autoptr (GDir) dir = g_dir_open (next, 0, &error);

      if (!dir && failed)
        note_bad_file (failed, next, error->message);
      for (const char *name; dir && (name = g_dir_read_name (dir));)
        {
          g_autofree char *path = g_build_filename (next, name, NULL);

          if (*name == '.')
            continue;
          if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
            g_ptr_array_add (folders, g_steal_pointer (&path));
          else if (mino_file_may_hold_games (name) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add (files, g_steal_pointer (&path));
        }
    }
}

/* Play's older files have their time only in their names, and their player only as “You”. */
static void
complete_old_study (MinoStudy *study, const char *path, gint64 modified)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *time = g_strdelimit (g_strndup (name, strlen ("0000-00-00 00.00.00")), ".", ':');
  MinoStudyGame *first = mino_study_game (study, 0);

  if (study->provenance.date != 0)
    return;
  study->provenance.date = mino_date_parse (time) ? mino_date_parse (time) : modified;
  if (!*first->account && first->name &&
      (g_str_equal (first->name, "You") || g_str_equal (first->name, _ ("You"))))
    mino_id_set (first->account, MINO_LOCAL_ACCOUNT);
}

static gboolean
read_and_add (MinoLibrary *library, const char *path, gint64 modified, const MinoBook *book,
              MinoAdded *added, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *text = mino_input_read_file (file, NULL, error);
  g_autoptr (MinoStudy) study = text ? mino_import (text, error) : NULL;

  if (!study)
    return FALSE;
  complete_old_study (study, path, modified);
  return mino_library_add_study (library, study, book, added, error);
}

/* `named` lists the paths that the user gave. Without it, only what is new or changed is read. */
static void
add_file (MinoLibrary *library, const char *path, const char *const *named, const MinoBook *book,
          MinoAddReport *report)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GError) error = NULL;
  GStatBuf status = { 0 };

  g_stat (path, &status);
  if (!named &&
      mino_execute (
          library, "SELECT 1 FROM files WHERE path = ? AND size = ? AND modified = ?",
          SQL_VALUES (SQL_PATH (absolute), SQL_INT (status.st_size), SQL_INT (status.st_mtime))))
    return;
  if (((named && g_strv_contains (named, path)) || !is_unrelated (path, status.st_size)) &&
      !read_and_add (library, path, status.st_mtime, book, &report->games, &error))
    note_bad_file (report->failed, path, error->message);
  mino_execute (library, "REPLACE INTO files VALUES (?, ?, ?, ?)",
                SQL_VALUES (SQL_PATH (absolute), SQL_INT (status.st_size),
                            SQL_INT (status.st_mtime), SQL_TEXT (error ? error->message : NULL)));
}

/* In the order of their names, which for Play's files is that of their rounds. */
static void
add_files (MinoLibrary *library, GPtrArray *files, const char *const *named, const MinoBook *book,
           MinoWork *work, MinoAddReport *report)
{
  g_ptr_array_sort (files, compare_paths);
  for (guint i = 0; i < files->len && !library->error && !mino_work_is_cancelled (work); i++)
    {
      mino_work_set_progress (work, i, files->len);
      add_file (library, files->pdata[i], named, book, report);
    }
}

MinoAddReport
mino_library_add (MinoLibrary *library, const char *const *paths, const MinoBook *book,
                  MinoWork *work)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  MinoAddReport report = { .failed = bad_files_new () };

  for (const char *const *path = paths; *path; path++)
    if (g_file_test (*path, G_FILE_TEST_IS_DIR))
      search (*path, files, report.failed);
    else
      g_ptr_array_add (files, g_strdup (*path));
  add_files (library, files, paths, book, work, &report);
  return report;
}

MinoAddReport
mino_library_catch_up (MinoLibrary *library, const MinoBook *book, MinoWork *work)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *played = mino_library_play_folder ();
  g_auto (GStrv) folders = mino_library_watched (library);
  MinoAddReport report = { .failed = bad_files_new () };

  search (played, files, NULL);
  for (guint i = 0; folders[i]; i++)
    search (folders[i], files, NULL);
  add_files (library, files, NULL, book, work, &report);
  return report;
}

void
mino_library_set_watched (MinoLibrary *library, const char *folder, gboolean watched)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);

  mino_execute (library,
                watched ? "REPLACE INTO folders VALUES (?)" : "DELETE FROM folders WHERE path = ?",
                SQL_VALUES (SQL_PATH (absolute)));
}

static char *
read_path (const MinoQuery *query)
{
  gsize size;
  const guint8 *bytes = mino_query_blob (query, 0, &size);

  return g_strndup (bytes ? (const char *)bytes : "", size);
}

GStrv
mino_library_watched (MinoLibrary *library)
{
  GPtrArray *folders = g_ptr_array_new ();
  g_auto (MinoQuery) query = mino_query (library, "SELECT path FROM folders ORDER BY path", NULL);

  while (mino_query_next (&query))
    g_ptr_array_add (folders, read_path (&query));
  g_ptr_array_add (folders, NULL);
  return (GStrv)g_ptr_array_free (folders, FALSE);
}

GArray *
mino_library_bad_files (MinoLibrary *library)
{
  GArray *files = bad_files_new ();
  g_auto (MinoQuery) query = mino_query (
      library, "SELECT path, cause FROM files WHERE cause NOT NULL ORDER BY path LIMIT 300", NULL);

  while (mino_query_next (&query))
    {
      g_autofree char *path = read_path (&query);

      note_bad_file (files, path, mino_query_text (&query, 1));
    }
  return files;
}

void
mino_library_dismiss_bad_files (MinoLibrary *library)
{
  mino_execute (library, "UPDATE files SET cause = NULL WHERE cause NOT NULL", NULL);
}
