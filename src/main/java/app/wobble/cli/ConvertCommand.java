package app.wobble.cli;

import app.wobble.io.SceneFileException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(name = "convert", description = "Checks a scene and writes it out as the editor would save it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConvertCommand implements Callable<Integer> {
    @Mixin
    SceneOutput output;

    @Mixin
    SceneInput input;

    @Override
    public Integer call() throws SceneFileException, CommandFailure {
        output.save(input.load());
        return ExitCode.OK;
    }
}
