package app.wobble.io.files;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;

/** Text that can be read more than once. Reading throws if its bytes are not of its encoding. */
public interface Text {
    String UTF_8 = "UTF-8";

    /** What old Windows programs mostly save in.  */
    String WINDOWS = "windows-1252";

    Reader open() throws IOException;

    /** Without its byte-order mark. */
    static Text of(Source source, String encoding) {
        return () -> {
            PushbackReader reader = new PushbackReader(Decoder.open(source.open(), encoding));
            try {
                int first = reader.read();
                if (first >= 0 && first != 0xfeff) {
                    reader.unread(first);
                }
                return reader;
            } catch (IOException fault) {
                reader.close();
                throw fault;
            }
        };
    }

    /** Which of Unicode's encodings Jackson takes it for. */
    static String encodingOf(Source source) throws IOException {
        try (InputStream bytes = source.open()) {
            IOContext context = new IOContext(
                    StreamReadConstraints.defaults(),
                    StreamWriteConstraints.defaults(),
                    ErrorReportConfiguration.defaults(),
                    new BufferRecycler(),
                    ContentReference.unknown(),
                    false);
            return new ByteSourceJsonBootstrapper(context, bytes)
                    .detectEncoding()
                    .getJavaName();
        }
    }
}
