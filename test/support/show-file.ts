import { readShowFile, zipShow } from '../../media/library/show-file.ts';
import { wordsClient } from '../library/support.ts';

/** One section of a show's show file, and a way to offer another show a file that holds only such a section. */
export function showFileSection(name) {
  return {
    save: async (show) =>
      (await readShowFile([await wordsClient(show).bytes('/api/show-file')])).sections[name],
    preview: async (show, files) =>
      wordsClient(show).upload(
        '/api/show-file/preview',
        zipShow({ saved: new Date().toISOString(), sections: { [name]: files } }),
      ),
  };
}
