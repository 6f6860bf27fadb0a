package app.wobble.game;

import app.wobble.io.json.Spelling;
import app.wobble.scene.Drive;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Target;
import java.util.List;

/** Sets a game's numbers through drives, so that they act as a scene's own do. A number gets a drive when it is first set. */
final class Driving {
    private final Game game;

    Driving(Game game) {
        this.game = game;
    }

    double get(String owner, String key) {
        Target target = targetOf(owner, key);
        int drive = driveOf(target);
        return drive < 0
                ? target.valueIn(game.world.scene())
                : game.world.director().signal(drive).value();
    }

    void set(String owner, String key, double value) {
        Target target = targetOf(owner, key);
        target.property().range().check(key, value);
        if (driveOf(target) < 0) {
            game.editing.apply(game.world.scene().plus(Drive.of(target)), game.handles.links);
        }
        game.world.director().signal(driveOf(target)).aim(value);
        game.world.noteSteering();
    }

    private int driveOf(Target target) {
        List<Drive> drives = game.world.scene().drives();
        int index = drives.size() - 1;
        while (index >= 0 && !drives.get(index).target().equals(target)) {
            index--;
        }
        return index;
    }

    private Target targetOf(String owner, String key) {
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
        target.faultIn(game.world.scene()).ifPresent(fault -> {
            throw new IllegalArgumentException('"' + key + "\" " + fault + ".");
        });
        return target;
    }
}
