package app.wobble.game;

import app.wobble.scene.frame.OutlineTracer;
import app.wobble.scene.frame.Surroundings;
import java.util.List;

/** What the meshes of one game share: the moment that they show, and what their outlines must not bulge into. */
final class Drawing {
    private final Game game;
    private final Surroundings surroundings = new Surroundings();
    private final OutlineTracer tracer = new OutlineTracer(surroundings);
    private double progress = 1;
    private boolean gathered;

    Drawing(Game game) {
        this.game = game;
    }

    /** Copies as many of some numbers as fit, and returns their count. */
    static int copy(double[] numbers, float[] into) {
        for (int i = 0; i < Math.min(numbers.length, into.length); i++) {
            into[i] = (float) numbers[i];
        }
        return numbers.length;
    }

    /** From 0, which shows things as they were remembered, to 1, which shows them as they are. */
    double progress() {
        return progress;
    }

    void show(double share) {
        progress = share;
        outdate();
    }

    /** Takes note that something has moved, come or gone. */
    void outdate() {
        gathered = false;
    }

    /** Keeps where everything is, before a step. */
    void remember() {
        game.bodies().forEach(body -> body.mesh.remember());
        game.obstacles().forEach(ObstacleHandle::remember);
    }

    /** Has everything drawn where it is until the next step of {@link Game#advance}. */
    void forget() {
        Handles handles = game.contents.handles();
        handles.bodies.forEach(body -> body.mesh.forget());
        handles.copies.forEach(copy -> copy.mesh.forget());
        game.obstacles().forEach(ObstacleHandle::remember);
        outdate();
    }

    OutlineTracer tracer(double pixelsPerMetre) {
        if (!gathered) {
            gather();
            gathered = true;
        }
        tracer.setDetail(pixelsPerMetre, 0);
        return tracer;
    }

    private void gather() {
        surroundings.clear(game.world.scene().settings().walls());
        List<BodyHandle> bodies = game.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            BodyHandle body = bodies.get(i);
            surroundings.add(body.live().design(), body.live().topology(), body.mesh.shown());
        }
        List<ObstacleHandle> obstacles = game.obstacles();
        for (int i = 0; i < obstacles.size(); i++) {
            if (obstacles.get(i).design().collide()) {
                surroundings.add(
                        obstacles.get(i).design().shape(), obstacles.get(i).pointsAt(progress));
            }
        }
    }
}
