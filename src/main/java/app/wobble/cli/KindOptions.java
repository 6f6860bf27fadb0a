package app.wobble.cli;

import app.wobble.generate.BodyKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that choose what the bodies of a new scene are made of. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class KindOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--solid", description = "Makes elastic solids in place of springs.")
    boolean solid;

    @Option(names = "--rigid", description = "Makes rigid bodies.")
    boolean rigid;

    /** Null if neither was given. */
    @Nullable
    BodyKind kind() {
        if (solid && rigid) {
            throw new ParameterException(command.commandLine(), "Give either --solid or --rigid, not both.");
        }
        return solid ? BodyKind.SOLID : rigid ? BodyKind.RIGID : null;
    }
}
