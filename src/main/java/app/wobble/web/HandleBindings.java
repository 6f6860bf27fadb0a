package app.wobble.web;

import app.wobble.game.BodyHandle;
import app.wobble.game.Handle;
import app.wobble.game.LinkHandle;
import app.wobble.game.Mesh;
import app.wobble.game.ObstacleHandle;
import app.wobble.game.ZoneHandle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Traits;
import java.util.Map;
import java.util.Optional;

/** The methods of handles and meshes in JavaScript. {@code wobble.d.ts} describes them. */
final class HandleBindings {
    private HandleBindings() {}

    static void define(Host host) {
        new Binding<>(host, Handle.class)
                .read("name", (thing, given) -> thing.name())
                .read("exists", (thing, given) -> thing.exists());
        defineBody(host);
        new Binding<>(host, Mesh.class)
                .read("center", (mesh, given) -> mesh.center())
                .read("angle", (mesh, given) -> mesh.angle())
                .read("positions", (mesh, given) -> given.fillFloats(0, mesh::positions))
                .read("textureCoordinates", (mesh, given) -> given.fillFloats(0, mesh::textureCoordinates))
                .read("triangles", (mesh, given) -> given.fillInts(0, mesh::triangles))
                .read("loopCount", (mesh, given) -> mesh.loopCount())
                .read(
                        "outline",
                        (mesh, given) ->
                                given.fillFloats(2, into -> mesh.outline(given.whole(0), given.number(1), into)));
        new Binding<>(host, ObstacleHandle.class)
                .read("traits", (obstacle, given) -> fieldsOf(obstacle.design().traits()))
                .read("shape", (obstacle, given) -> fieldsOf(obstacle.design().shape()))
                .read("center", (obstacle, given) -> obstacle.center())
                .read("angle", (obstacle, given) -> obstacle.angle())
                .read("corners", (obstacle, given) -> given.fillFloats(0, obstacle::corners))
                .act("moveTo", (obstacle, given) -> obstacle.moveTo(given.point(0)))
                .act("turnTo", (obstacle, given) -> obstacle.turnTo(given.number(0)))
                .read("get", (obstacle, given) -> obstacle.get(given.text(0)))
                .act("set", (obstacle, given) -> obstacle.set(given.text(0), given.number(1)))
                .act("remove", (obstacle, given) -> obstacle.remove());
        new Binding<>(host, ZoneHandle.class)
                .read("traits", (zone, given) -> fieldsOf(zone.traits()))
                .read("shape", (zone, given) -> fieldsOf(zone.shape()))
                .read("get", (zone, given) -> zone.get(given.text(0)))
                .act("set", (zone, given) -> zone.set(given.text(0), given.number(1)))
                .act("remove", (zone, given) -> zone.remove());
        new Binding<>(host, LinkHandle.class)
                .read("bodyA", (link, given) -> link.bodyA())
                .read("bodyB", (link, given) -> link.bodyB())
                .read("spring", (link, given) -> fieldsOf(link.spring()))
                .read("get", (link, given) -> link.get(given.text(0)))
                .act("set", (link, given) -> link.set(given.text(0), given.number(1)))
                .act("remove", (link, given) -> link.remove());
    }

    private static void defineBody(Host host) {
        new Binding<>(host, BodyHandle.class)
                .read("traits", (body, given) -> fieldsOf(body.design().traits()))
                .read(
                        "image",
                        (body, given) -> Optional.ofNullable(body.design().image()))
                .read("mesh", (body, given) -> body.mesh())
                .read("mass", (body, given) -> body.mass())
                .read("center", (body, given) -> body.center())
                .read("velocity", (body, given) -> body.velocity())
                .read("angle", (body, given) -> body.angle())
                .read("spin", (body, given) -> body.spin())
                .read("particleCount", (body, given) -> body.particleCount())
                .read("position", (body, given) -> body.position(given.whole(0)))
                .read("radius", (body, given) -> body.radius(given.whole(0)))
                .act("setCenter", (body, given) -> body.setCenter(given.point(0)))
                .act("setAngle", (body, given) -> body.setAngle(given.number(0)))
                .act("setVelocity", (body, given) -> body.setVelocity(given.point(0)))
                .act("setSpin", (body, given) -> body.setSpin(given.number(0)))
                .act("applyForce", (body, given) -> {
                    if (given.has(1)) {
                        body.applyForce(given.point(0), given.point(1));
                    } else {
                        body.applyForce(given.point(0));
                    }
                })
                .act("applyImpulse", (body, given) -> {
                    if (given.has(1)) {
                        body.applyImpulse(given.point(0), given.point(1));
                    } else {
                        body.applyImpulse(given.point(0));
                    }
                })
                .act("applyTorque", (body, given) -> body.applyTorque(given.number(0)))
                .read("get", (body, given) -> body.get(given.text(0)))
                .act("set", (body, given) -> body.set(given.text(0), given.number(1)))
                .read("touching", (body, given) -> body.touching())
                .read("isStanding", (body, given) -> body.isStanding())
                .act("grab", (body, given) -> body.grab(given.point(0)))
                .act("remove", (body, given) -> body.remove());
    }

    private static Map<String, Object> fieldsOf(Traits traits) {
        return Map.of(
                "color",
                Optional.ofNullable(traits.color()).map(Rgba::hex),
                "hidden",
                traits.hidden(),
                "meta",
                Optional.ofNullable(traits.meta()));
    }

    private static Map<String, Object> fieldsOf(Shape shape) {
        return shape instanceof Shape.Circle circle
                ? Map.of("kind", "circle", "center", circle.center(), "radius", circle.radius())
                : Map.of("kind", shape instanceof Shape.Line ? "line" : "polygon", "points", shape.points());
    }

    private static Map<String, Object> fieldsOf(Spring spring) {
        return Map.of(
                "a",
                spring.a(),
                "b",
                spring.b(),
                "length",
                Optional.ofNullable(spring.length()),
                "stiffness",
                Optional.ofNullable(spring.stiffness()),
                "dashpot",
                spring.dashpot(),
                "rigid",
                spring.rigid());
    }
}
