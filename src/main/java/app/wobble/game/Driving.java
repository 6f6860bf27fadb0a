package app.wobble.game;

import app.wobble.io.json.Spelling;
import app.wobble.physics.World;
import app.wobble.scene.Drive;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Scene;
import app.wobble.scene.Target;
import java.util.List;

/** Sets a game's numbers through drives, so that they act as a scene's own do. A number gets a drive when it is first set. */
final class Driving {
    private final Game game;

    Driving(Game game) {
        this.game = game;
    }

    /** The value of a number in a scene that does not run. */
    static double designed(Scene scene, String owner, String key) {
        return targetOf(scene, owner, key).valueIn(scene);
    }

    /** Refuses a key or a value that cannot be set. */
    static Target checkedTarget(Scene scene, String owner, String key, double value) {
        Target target = targetOf(scene, owner, key);
        target.property().range().check(key, value);
        return target;
    }

    double get(World world, String owner, String key) {
        Target target = targetOf(world.scene(), owner, key);
        int drive = driveOf(world, target);
        return drive < 0
                ? target.valueIn(world.scene())
                : world.director().signal(drive).value();
    }

    void set(World world, String owner, String key, double value) {
        Target target = checkedTarget(world.scene(), owner, key, value);
        if (driveOf(world, target) < 0) {
            game.editing.addDrive(world, Drive.of(target));
        }
        world.director().signal(driveOf(world, target)).aim(value);
        world.noteSteering();
    }

    private static int driveOf(World world, Target target) {
        List<Drive> drives = world.scene().drives();
        int index = drives.size() - 1;
        while (index >= 0 && !drives.get(index).target().equals(target)) {
            index--;
        }
        return index;
    }

    private static Target targetOf(Scene scene, String owner, String key) {
        Target target;
        try {
            target = Target.parse(owner + "." + key, Spelling::nearest);
        } catch (InvalidSceneException unknown) {
            throw new IllegalArgumentException(
                    '"' + key + "\" " + unknown.reason().replace(owner + ".", "") + ".", unknown);
        }
        if (!target.property().isDrivable()) {
            throw new IllegalArgumentException('"' + key + "\" is fixed while a game runs. Set it in the design.");
        }
        target.faultIn(scene).ifPresent(fault -> {
            throw new IllegalArgumentException('"' + key + "\" " + fault + ".");
        });
        return target;
    }
}
