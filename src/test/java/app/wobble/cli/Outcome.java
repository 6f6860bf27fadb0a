package app.wobble.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a user sees of one command. */
record Outcome(int status, String out, String err) {
    static Outcome of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(Stream.of(arguments).map(String::valueOf).toArray(String[]::new), out, err);
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs the first arguments followed by those of a text that is split at its spaces. */
    static Outcome of(List<Object> first, String more) {
        return of(Stream.concat(first.stream(), Stream.of(more.split(" +", -1)).filter(word -> !word.isEmpty()))
                .toArray());
    }

    /** A Java of its own, with this one's classes and no locale. */
    static ProcessBuilder java(String javaOption, Class<?> main, Object... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, javaOption, "-cp", System.getProperty("java.class.path")));
        command.add(main.getName());
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("LC_ALL", "C");
        // Java announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    /** Standard output, of a command that had nothing to complain of. */
    String succeeded() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    void failed(int expectedStatus, String... words) {
        assertThat(err).contains(words).doesNotContain("\tat ", "Exception");
        assertThat(status).isEqualTo(expectedStatus);
        assertThat(out).isEmpty();
    }
}
