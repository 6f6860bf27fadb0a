package app.wobble.web;

import app.wobble.game.BodyHandle;
import app.wobble.game.Game;
import app.wobble.game.GameEvent;
import app.wobble.game.GameSnapshot;
import app.wobble.game.RayHit;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The methods of a game in JavaScript. {@code wobble.d.ts} describes them. */
final class GameBindings {
    @JSFunctor
    private interface Callback extends JSObject {
        void run();
    }

    private GameBindings() {}

    static void define(Host host) {
        new Binding<>(host, Game.class)
                .act("step", (game, given) -> game.step())
                .act(
                        "advance",
                        (game, given) -> game.advance(given.number(0), () -> {
                            if (given.has(1)) {
                                ((Callback) given.raw(1)).run();
                            }
                        }))
                .read("frameNumber", (game, given) -> game.frameNumber())
                .read(
                        "events",
                        (game, given) -> game.events().stream()
                                .map(GameBindings::fieldsOf)
                                .toList())
                .read("positions", (game, given) -> positions(game, given))
                .read(
                        "walls",
                        (game, given) ->
                                fieldsOf(game.world().scene().settings().walls()))
                .read("bodies", (game, given) -> game.bodies())
                .read("obstacles", (game, given) -> game.obstacles())
                .read("zones", (game, given) -> game.zones())
                .read("links", (game, given) -> game.links())
                .read("body", (game, given) -> game.body(given.text(0)))
                .read("obstacle", (game, given) -> game.obstacle(given.text(0)))
                .read("zone", (game, given) -> game.zone(given.text(0)))
                .read("link", (game, given) -> game.link(given.text(0)))
                .make(
                        "add",
                        (game, given) -> game.add(given.file(2, 0).scene(), given.has(1) ? given.point(1) : Vec2.ZERO))
                .make(
                        "duplicate",
                        (game, given) ->
                                game.add(given.object(0, BodyHandle.class).design()))
                .make(
                        "join",
                        (game, given) -> game.join(
                                given.object(0, BodyHandle.class),
                                given.object(1, BodyHandle.class),
                                springOf(given, 2)))
                .read("get", (game, given) -> game.get(given.text(0)))
                .act("set", (game, given) -> game.set(given.text(0), given.number(1)))
                .act("hold", (game, given) -> game.hold(given.text(0), given.flag(1)))
                .act("pointAt", (game, given) -> game.pointAt(given.has(0) ? given.point(0) : null))
                .act("dragTo", (game, given) -> game.dragTo(given.point(0)))
                .act("release", (game, given) -> game.release())
                .act("cut", (game, given) -> game.cut(given.point(0), given.point(1)))
                .read("queryPoint", (game, given) -> game.queryPoint(given.point(0)))
                .read("queryBox", (game, given) -> game.queryBox(given.point(0), given.point(1)))
                .read(
                        "castRay",
                        (game, given) -> game.castRay(given.point(0), given.point(1)).stream()
                                .map(GameBindings::fieldsOf)
                                .toList())
                .read("snapshot", (game, given) -> game.snapshot())
                .act("restore", (game, given) -> game.restore(given.object(0, GameSnapshot.class)));
    }

    /** Of a body by its handle, its name or its index in the scene. One that is not in the world is given as it would start. */
    private static List<Double> positions(Game game, Given given) {
        BodyHandle body = given.isNumber(0)
                ? game.body(given.whole(0))
                : given.isText(0) ? game.body(given.text(0)) : given.object(0, BodyHandle.class);
        if (given.isNumber(0) && !body.exists()) {
            return Arrays.stream(game.frame().bodies().get(given.whole(0)).positions())
                    .boxed()
                    .toList();
        }
        List<Double> xy = new ArrayList<>();
        for (int i = 0; i < body.particleCount(); i++) {
            xy.add(body.position(i).x());
            xy.add(body.position(i).y());
        }
        return xy;
    }

    private static Spring springOf(Given given, int index) {
        return Spring.between(
                        numberOr0(given, index, "a").intValue(),
                        numberOr0(given, index, "b").intValue())
                .withLength(given.field(index, "length"))
                .withStiffness(given.field(index, "stiffness"))
                .withDashpot(numberOr0(given, index, "dashpot"))
                .withRigid(numberOr0(given, index, "rigid") != 0);
    }

    private static Double numberOr0(Given given, int index, String key) {
        return Objects.requireNonNullElse(given.field(index, key), 0.0);
    }

    private static Map<String, Object> fieldsOf(GameEvent event) {
        return Map.of(
                "kind",
                event.kind().name().toLowerCase(Locale.ROOT),
                "first",
                event.first(),
                "second",
                event.second(),
                "speed",
                event.speed());
    }

    private static Map<String, Object> fieldsOf(RayHit hit) {
        return Map.of("thing", hit.thing(), "point", hit.point(), "normal", hit.normal(), "distance", hit.distance());
    }

    private static Map<String, Object> fieldsOf(Walls walls) {
        return Map.of("left", walls.left(), "right", walls.right(), "bottom", walls.bottom(), "top", walls.top());
    }
}
