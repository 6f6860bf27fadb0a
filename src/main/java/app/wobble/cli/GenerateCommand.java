package app.wobble.cli;

import app.wobble.generate.Ball;
import app.wobble.generate.Balloon;
import app.wobble.generate.Cloth;
import app.wobble.generate.Cluster;
import app.wobble.generate.Generator;
import app.wobble.generate.Grid;
import app.wobble.generate.Rope;
import app.wobble.generate.StickBox;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The shapes that can be generated, each with its options. */
@Command(
        name = "generate",
        description = "Writes a scene with one generated body in a room.",
        synopsisSubcommandLabel = "SHAPE",
        commandListHeading = "Shapes:%n",
        subcommands = {
            GenerateCommand.ClusterShape.class,
            GenerateCommand.GridShape.class,
            GenerateCommand.BoxShape.class,
            GenerateCommand.RopeShape.class,
            GenerateCommand.ClothShape.class,
            GenerateCommand.BalloonShape.class,
            GenerateCommand.BallShape.class
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GenerateCommand implements Runnable {
    @Spec
    CommandSpec command;

    /** Runs only when no shape is given. */
    @Override
    public void run() {
        throw new ParameterException(
                command.commandLine(),
                "Name a shape: " + String.join(", ", command.subcommands().keySet()) + ".");
    }

    @Command(
            name = "cluster",
            description = "A blob of random particles, every pair joined by a spring.",
            showDefaultValues = true)
    static final class ClusterShape extends ShapeCommand {
        @Option(names = "--count", paramLabel = "N", description = "Particles.")
        int count = Cluster.DEFAULT.count();

        @Option(names = "--radius", paramLabel = "M", description = "In metres.")
        double radius = Cluster.DEFAULT.radius();

        @Option(names = "--seed", paramLabel = "N", description = "Decides where the particles fall.")
        long seed = Cluster.DEFAULT.seed();

        @Option(names = "--within", paramLabel = "M", description = "Joins only pairs this near, in metres.")
        @Nullable
        Double within;

        @Option(names = "--particle-radius", paramLabel = "M", description = "Of each particle, in metres.")
        double particleRadius = Cluster.DEFAULT.particleRadius();

        @Override
        Generator generator() {
            return Cluster.DEFAULT
                    .withCount(count)
                    .withRadius(radius)
                    .withSeed(seed)
                    .withWithin(within)
                    .withParticleRadius(particleRadius);
        }
    }

    @Command(name = "grid", description = "A rectangular block of jelly.", showDefaultValues = true)
    static final class GridShape extends ShapeCommand {
        @Option(names = "--rows", paramLabel = "N", description = "Rows of particles.")
        int rows = Grid.DEFAULT.rows();

        @Option(names = "--columns", paramLabel = "N", description = "Columns of particles.")
        int columns = Grid.DEFAULT.columns();

        @Option(names = "--width", paramLabel = "M", description = "In metres.")
        double width = Grid.DEFAULT.width();

        @Option(names = "--height", paramLabel = "M", description = "In metres.")
        double height = Grid.DEFAULT.height();

        @Option(names = "--unbraced", description = "Leaves the diagonal springs out.")
        boolean unbraced;

        @Option(names = "--particle-radius", paramLabel = "M", description = "Of each particle, in metres.")
        double particleRadius = Grid.DEFAULT.particleRadius();

        @Override
        Generator generator() {
            return Grid.DEFAULT
                    .withRows(rows)
                    .withColumns(columns)
                    .withWidth(width)
                    .withHeight(height)
                    .withBraced(!unbraced)
                    .withParticleRadius(particleRadius);
        }
    }

    @Command(name = "box", description = "Four corners held by rigid sticks.", showDefaultValues = true)
    static final class BoxShape extends ShapeCommand {
        @Option(names = "--width", paramLabel = "M", description = "In metres.")
        double width = StickBox.DEFAULT.width();

        @Option(names = "--height", paramLabel = "M", description = "In metres.")
        double height = StickBox.DEFAULT.height();

        @Option(names = "--particle-radius", paramLabel = "M", description = "Of each particle, in metres.")
        double particleRadius = StickBox.DEFAULT.particleRadius();

        @Override
        Generator generator() {
            return StickBox.DEFAULT.withWidth(width).withHeight(height).withParticleRadius(particleRadius);
        }
    }

    @Command(name = "rope", description = "A chain of sticks.", showDefaultValues = true)
    static final class RopeShape extends ShapeCommand {
        @Option(names = "--links", paramLabel = "N", description = "Sticks.")
        int links = Rope.DEFAULT.links();

        @Option(names = "--length", paramLabel = "M", description = "In metres.")
        double length = Rope.DEFAULT.length();

        @Option(names = "--angle", paramLabel = "DEGREES", description = "Counter-clockwise from the x axis.")
        double degrees = Math.toDegrees(Rope.DEFAULT.angle());

        @Option(names = "--pins", paramLabel = "N", description = "Pinned ends: 0, 1 or 2.")
        int pins = Rope.DEFAULT.pins();

        @Option(names = "--particle-radius", paramLabel = "M", description = "Of each particle, in metres.")
        double particleRadius = Rope.DEFAULT.particleRadius();

        @Override
        Generator generator() {
            return Rope.DEFAULT
                    .withLinks(links)
                    .withLength(length)
                    .withAngle(Math.toRadians(degrees))
                    .withPins(pins)
                    .withParticleRadius(particleRadius);
        }
    }

    @Command(name = "cloth", description = "A sheet that hangs from pins.", showDefaultValues = true)
    static final class ClothShape extends ShapeCommand {
        @Option(names = "--rows", paramLabel = "N", description = "Rows of particles.")
        int rows = Cloth.DEFAULT.rows();

        @Option(names = "--columns", paramLabel = "N", description = "Columns of particles.")
        int columns = Cloth.DEFAULT.columns();

        @Option(names = "--width", paramLabel = "M", description = "In metres.")
        double width = Cloth.DEFAULT.width();

        @Option(names = "--height", paramLabel = "M", description = "In metres.")
        double height = Cloth.DEFAULT.height();

        @Option(
                names = "--pin-every",
                paramLabel = "N",
                description = "Columns from one pin to the next, or 0 for no pins.")
        int pinEvery = Cloth.DEFAULT.pinEvery();

        @Option(names = "--particle-radius", paramLabel = "M", description = "Of each particle, in metres.")
        double particleRadius = Cloth.DEFAULT.particleRadius();

        @Override
        Generator generator() {
            return Cloth.DEFAULT
                    .withRows(rows)
                    .withColumns(columns)
                    .withWidth(width)
                    .withHeight(height)
                    .withPinEvery(pinEvery)
                    .withParticleRadius(particleRadius);
        }
    }

    @Command(name = "balloon", description = "A ring of springs with gas inside.", showDefaultValues = true)
    static final class BalloonShape extends ShapeCommand {
        @Option(names = "--count", paramLabel = "N", description = "Particles.")
        int count = Balloon.DEFAULT.count();

        @Option(names = "--radius", paramLabel = "M", description = "In metres.")
        double radius = Balloon.DEFAULT.radius();

        @Option(names = "--particle-radius", paramLabel = "M", description = "Of each particle, in metres.")
        double particleRadius = Balloon.DEFAULT.particleRadius();

        @Override
        Generator generator() {
            return Balloon.DEFAULT.withCount(count).withRadius(radius).withParticleRadius(particleRadius);
        }
    }

    @Command(name = "ball", description = "One large particle.", showDefaultValues = true)
    static final class BallShape extends ShapeCommand {
        @Option(names = "--radius", paramLabel = "M", description = "In metres.")
        double radius = Ball.DEFAULT.radius();

        @Override
        Generator generator() {
            return Ball.DEFAULT.withRadius(radius);
        }
    }
}
