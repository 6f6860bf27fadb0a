package app.wobble.cli;

import app.wobble.generate.BodyKind;
import app.wobble.generate.Generator;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import java.util.concurrent.Callable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every shape of the generate command does: puts its body into a room and saves that. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class ShapeCommand implements Callable<Integer> {
    /** The room's height in body sizes, which lets a pinned rope swing clear of the walls. */
    private static final double ROOM_HEIGHT = 3;

    private static final double ROOM_PROPORTIONS = 16.0 / 9;

    /** Where the body's centre starts, as a share of the room's height. */
    private static final double DROP_HEIGHT = 0.6;

    @Spec
    CommandSpec command;

    @Mixin
    SceneOutput output;

    @Mixin
    KindOptions kinds;

    abstract Generator generator();

    @Override
    public Integer call() throws SceneFileException {
        Scene scene;
        try {
            scene = inRoom(generator());
        } catch (IllegalArgumentException badOption) {
            throw new ParameterException(
                    command.commandLine(),
                    "Cannot generate this " + command.name() + ": " + badOption.getMessage() + ".");
        }
        output.save(scene);
        return ExitCode.OK;
    }

    private Scene inRoom(Generator generator) {
        double height = Numbers.rounded(ROOM_HEIGHT * sizeOf(generator.at(Vec2.ZERO)), 2);
        double width = Numbers.rounded(ROOM_PROPORTIONS * height, 2);
        Body body = generator.at(new Vec2(width / 2, Numbers.rounded(DROP_HEIGHT * height, 2)));
        BodyKind kind = kinds.kind();
        return Scene.of((kind == null ? body : kind.applyTo(body)).withName(command.name()))
                .withSettings(Settings.DEFAULT.withWalls(Walls.of(0, width, 0, height)));
    }

    /** m: the side of the least square around the origin that holds the body. */
    private static double sizeOf(Body body) {
        return 2
                * body.particles().stream()
                        .mapToDouble(each -> Math.max(
                                        Math.abs(each.position().x()),
                                        Math.abs(each.position().y()))
                                + each.radius())
                        .max()
                        .orElseThrow();
    }
}
