package app.wobble.export.tables;

import app.wobble.io.SceneFileException;
import app.wobble.io.files.AtomicFile;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;

/** Writes columns of numbers as CSV. */
public final class CsvColumns {
    private CsvColumns() {}

    /** The columns are of one length, and keyed by their headings. A number that is not finite leaves its cell empty. */
    public static void save(Map<String, double[]> columns, Path file) throws SceneFileException {
        int rows = columns.values().stream()
                .mapToInt(column -> column.length)
                .min()
                .orElse(0);
        AtomicFile.write(file, out -> {
            try {
                CsvTableWriter.markAsUnicode(out);
                CsvWriter csv = CsvTableWriter.open(out);
                csv.writeRecord(
                        columns.keySet().stream().map(CsvTableWriter::asText).toList());
                for (int row = 0; row < rows; row++) {
                    writeRow(csv, columns, row);
                }
                csv.flush();
            } catch (UncheckedIOException wrapped) {
                throw wrapped.getCause();
            }
        });
    }

    private static void writeRow(CsvWriter csv, Map<String, double[]> columns, int row) {
        csv.writeRecord(columns.values().stream()
                .map(column -> Double.isFinite(column[row]) ? CsvTableWriter.spell(column[row]) : "")
                .toList());
    }
}
