package app.wobble.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that every index in a scene points at something. */
final class Indices {
    private Indices() {}

    static void checkBody(int particles, List<Spring> springs, @Nullable AllPairs allPairs, List<Cell> cells) {
        for (int i = 0; i < springs.size(); i++) {
            Spring spring = springs.get(i);
            checkParticle(spring.a(), particles, "springs[%d].a", i);
            checkParticle(spring.b(), particles, "springs[%d].b", i);
            checkDistinct(spring.a() != spring.b(), "springs[%d]", i, "must join two different particles");
        }
        List<AllPairs.Pair> except = allPairs == null ? List.of() : allPairs.except();
        for (int i = 0; i < except.size(); i++) {
            AllPairs.Pair pair = except.get(i);
            checkParticle(pair.a(), particles, "allPairs.except[%d][0]", i);
            checkParticle(pair.b(), particles, "allPairs.except[%d][1]", i);
            checkDistinct(pair.a() != pair.b(), "allPairs.except[%d]", i, "must name two different particles");
        }
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            checkParticle(cell.a(), particles, "cells[%d][0]", i);
            checkParticle(cell.b(), particles, "cells[%d][1]", i);
            checkParticle(cell.c(), particles, "cells[%d][2]", i);
            checkDistinct(
                    cell.a() != cell.b() && cell.b() != cell.c() && cell.c() != cell.a(),
                    "cells[%d]",
                    i,
                    "must have three different corners");
        }
    }

    static void checkLinks(List<Body> bodies, List<Link> links) {
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            checkEnd(bodies, link.bodyA(), link.spring().a(), "links[%d].a", i);
            checkEnd(bodies, link.bodyB(), link.spring().b(), "links[%d].b", i);
            checkDistinct(
                    link.bodyA() != link.bodyB()
                            || link.spring().a() != link.spring().b(),
                    "links[%d]",
                    i,
                    "must join two different particles");
        }
    }

    static void checkMotors(List<Body> bodies) {
        for (int i = 0; i < bodies.size(); i++) {
            Motor motor = bodies.get(i).motor();
            Integer against = motor == null ? null : motor.against();
            if (against != null) {
                checkBodyIndex(bodies, against, "bodies[%d].motor.against", i);
                checkDistinct(
                        against != i,
                        "bodies[%d].motor.against",
                        i,
                        "points to body " + i + ", which is the one that it turns");
            }
        }
    }

    private static void checkBodyIndex(List<Body> bodies, int body, String path, int position) {
        if (body < 0 || body >= bodies.size()) {
            throw refusal(path, position, "points to body " + body + ", but the scene has " + range(bodies.size()));
        }
    }

    private static void checkEnd(List<Body> bodies, int body, int particle, String path, int position) {
        checkBodyIndex(bodies, body, path, position);
        checkParticle(particle, bodies.get(body).particles().size(), path, position);
    }

    private static void checkParticle(int index, int count, String path, int position) {
        if (index < 0 || index >= count) {
            throw refusal(path, position, "points to particle " + index + ", but the body has " + range(count));
        }
    }

    private static void checkDistinct(boolean distinct, String path, int position, String reason) {
        if (!distinct) {
            throw refusal(path, position, reason);
        }
    }

    private static String range(int count) {
        return count == 0 ? "none" : count == 1 ? "only number 0" : "only numbers 0 to " + (count - 1);
    }

    private static InvalidSceneException refusal(String path, int position, String reason) {
        return new InvalidSceneException(path.replace("%d", Integer.toString(position)), reason);
    }
}
