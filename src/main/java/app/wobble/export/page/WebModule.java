package app.wobble.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Joins the compiled engine and the scripts of {@code src/main/web} into one ES module, which needs no other file. */
public final class WebModule {
    /** Each after those that it imports. Their top-level names must differ. */
    private static final List<String> SCRIPTS =
            List.of("engine.js", "loading.js", "markup.js", "panel.js", "hand.js", "keys.js", "element.js", "index.js");

    private WebModule() {}

    /** For the build: writes it to the file that is named. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), text());
    }

    static String text() throws IOException {
        StringBuilder module = new StringBuilder(
                "/*! Wobble. It holds parts of TeaVM and of Jackson, both under the Apache License 2.0. */\n");
        module.append("const LOADER = \"").append(packed("loader.js")).append("\";\n");
        module.append("const ENGINE = \"").append(packed("engine.wasm")).append("\";\n");
        for (String script : SCRIPTS) {
            module.append(new String(resource(script), UTF_8).replaceAll("(?m)^import [^;]*;\\R|^export (?!\\{)", ""));
        }
        return module.toString();
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream bytes = WebModule.class.getResourceAsStream(name)) {
            if (bytes == null) {
                throw new IOException("this build of Wobble lacks " + name + "; build it with ./mvnw package");
            }
            return bytes.readAllBytes();
        }
    }

    private static String packed(String name) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(resource(name));
        }
        return Base64.getEncoder().encodeToString(zipped.toByteArray());
    }
}
