package app.wobble.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    static void checkPins(Scene scene) {
        List<Body> bodies = scene.bodies();
        int obstacles = scene.obstacles().size();
        for (int body = 0; body < bodies.size(); body++) {
            List<Particle> particles = bodies.get(body).particles();
            for (int i = 0; i < particles.size(); i++) {
                Integer obstacle = particles.get(i).pinnedTo();
                if (obstacle != null && (obstacle < 0 || obstacle >= obstacles)) {
                    throw refusal(
                            "bodies[" + body + "].particles[%d].pinnedTo",
                            i,
                            "points to obstacle " + obstacle + ", but the scene has " + range(obstacles));
                }
            }
        }
    }

    static void checkFollowers(List<Body> bodies, List<Label> labels, View view) {
        for (int i = 0; i < labels.size(); i++) {
            Integer body = labels.get(i).body();
            if (body != null) {
                checkBodyIndex(bodies, body, "labels[%d].body", i);
            }
        }
        if (view.follow() != null) {
            checkBodyIndex(bodies, view.follow(), "view.follow", 0);
        }
    }

    static void checkTargets(Scene scene) {
        Set<String> keys = scene.drives().isEmpty() ? Set.of() : scene.knownKeys();
        Map<Target, Integer> driven = new HashMap<>();
        for (int i = 0; i < scene.drives().size(); i++) {
            Drive drive = scene.drives().get(i);
            checkTarget(scene, drive.target(), "drives[%d].target", i);
            Integer other = driven.put(drive.target(), i);
            if (other != null) {
                throw refusal(
                        "drives[%d].target",
                        i,
                        "is " + drive.target() + ", which drives[" + other
                                + "] sets already; one target has one drive");
            }
            for (String key : drive.keys().keySet()) {
                if (!keys.contains(key)) {
                    throw refusal(
                            "drives[%d].keys",
                            i,
                            "has \"" + key
                                    + "\", which is not Left, Right, Up, Down, Space, a capital letter, a digit or a name that a zone presses");
                }
            }
        }
        for (int i = 0; i < scene.sliders().size(); i++) {
            checkTarget(scene, scene.sliders().get(i).target(), "sliders[%d].target", i);
            scene.sliders().get(i).checkEnds("sliders[" + i + "]");
        }
    }

    private static void checkTarget(Scene scene, Target target, String path, int position) {
        target.faultIn(scene).ifPresent(fault -> {
            throw refusal(path, position, fault);
        });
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

    static String range(int count) {
        return count == 0 ? "none" : count == 1 ? "only number 0" : "only numbers 0 to " + (count - 1);
    }

    private static InvalidSceneException refusal(String path, int position, String reason) {
        return new InvalidSceneException(path.replace("%d", Integer.toString(position)), reason);
    }
}
