package app.wobble.physics.direction;

import app.wobble.geometry.PortableStreams;
import app.wobble.physics.state.Namesakes;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Spawn;
import app.wobble.scene.frame.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which bodies are in the world. One of the scene's that is not keeps its index, and runs with no particles. It is
 * immutable, and is only replaced when a body comes or goes.
 */
final class Population {
    static final Population NONE = new Population(List.of(), new BitSet(), List.of(), 0);

    /**
     * @param of index of the scene's body
     * @param number counted from 1
     * @param entry the frame at which it came
     */
    record Copy(int of, int number, int entry, Body design) {}

    /** Oldest first. */
    final List<Copy> copies;

    /** The scene's. */
    private final List<Body> bodies;

    /** By index: those that a zone has removed, and all that are not in the world. */
    private final BitSet removed;

    private final BitSet absent = new BitSet();

    private final int[] spawners;

    private Population(List<Body> bodies, BitSet removed, List<Copy> copies, int frame) {
        this.bodies = bodies;
        this.removed = removed;
        this.copies = copies;
        spawners = IntStream.range(0, bodies.size())
                .filter(i -> bodies.get(i).spawn() != null)
                .toArray();
        absent.or(removed);
        Arrays.stream(spawners).filter(i -> !isDue(i, frame)).forEach(absent::set);
    }

    /** At frame 0. */
    static Population of(List<Body> bodies) {
        Population originals = new Population(bodies, new BitSet(), List.of(), 0);
        return originals.at(0, List.of());
    }

    /** With the bodies of an edited scene. A copy takes over the edits of its original. */
    @SuppressWarnings("ReferenceEquality") // An edit that leaves a body alone keeps the very same one.
    Population edited(List<Body> edits, int frame) {
        if (removed.isEmpty() && copies.isEmpty()) {
            return new Population(edits, removed, copies, frame);
        }
        Namesakes<Integer> unclaimed = new Namesakes<>();
        for (int i = 0; i < edits.size(); i++) {
            unclaimed.offer(edits.get(i).id(), i);
        }
        int[] now = bodies.stream()
                .mapToInt(body -> Objects.requireNonNullElse(unclaimed.claim(body.id()), -1))
                .toArray();
        BitSet stillRemoved = new BitSet();
        PortableStreams.members(removed).map(i -> now[i]).filter(i -> i >= 0).forEach(stillRemoved::set);
        List<Copy> kept = new ArrayList<>();
        for (Copy copy : copies) {
            Body original = now[copy.of] < 0 ? null : edits.get(now[copy.of]);
            if (original != null
                    && original.spawn() != null
                    && copy.number < original.spawn().count()) {
                kept.add(new Copy(
                        now[copy.of],
                        copy.number,
                        copy.entry,
                        original == bodies.get(copy.of) ? copy.design : original.spawned(copy.number)));
            }
        }
        return new Population(edits, stillRemoved, kept, frame);
    }

    /**
     * At the next frame; itself if nothing comes or goes.
     *
     * @param drained the bodies that zones remove, by their index among those that run
     */
    Population at(int frame, List<Integer> drained) {
        if (drained.isEmpty() && !changesAt(frame)) {
            return this;
        }
        BitSet gone = (BitSet) removed.clone();
        drained.forEach(gone::set);
        List<Copy> next = new ArrayList<>();
        for (int k = 0; k < copies.size(); k++) {
            if (!gone.get(bodies.size() + k) && !hasLeft(copies.get(k), frame)) {
                next.add(copies.get(k));
            }
        }
        for (int body : spawners) {
            Spawn spawn = spawnOf(body);
            int end = spawn.exit(frame) > frame ? spawn.firstFrom(frame + 1) : 0;
            // Edits of its times can bring a number round again.
            Set<Integer> present = next.stream()
                    .filter(copy -> copy.of == body)
                    .map(Copy::number)
                    .collect(Collectors.toSet());
            for (int number = Math.max(1, spawn.firstFrom(frame)); number < end; number++) {
                if (!present.contains(number)) {
                    next.add(new Copy(body, number, frame, bodies.get(body).spawned(number)));
                }
            }
        }
        return new Population(bodies, gone.get(0, bodies.size()), next, frame);
    }

    /** Without the spawning bodies and the copies that have these ids, as if a zone had removed them. */
    Population without(Set<Long> ids, int frame) {
        if (ids.isEmpty()) {
            return this;
        }
        BitSet gone = (BitSet) removed.clone();
        Arrays.stream(spawners).filter(i -> ids.contains(bodies.get(i).id())).forEach(gone::set);
        return new Population(
                bodies,
                gone,
                copies.stream().filter(copy -> !ids.contains(copy.design.id())).toList(),
                frame);
    }

    boolean isPresent(int body) {
        return !absent.get(body);
    }

    /** The designs that run, given those for the scene's own bodies. */
    List<Body> running(List<Body> own) {
        return Stream.concat(
                        IntStream.range(0, own.size())
                                .mapToObj(i -> absent.get(i) ? own.get(i).emptied() : own.get(i)),
                        copies.stream().map(Copy::design))
                .toList();
    }

    /** Those whose two bodies are in the world. */
    List<Link> holding(List<Link> links) {
        return links.stream()
                .filter(link -> isPresent(link.bodyA()) && isPresent(link.bodyB()))
                .toList();
    }

    /** What events call a body, by its index among those that run. */
    Event.Thing thing(int index) {
        Copy copy = index < bodies.size() ? null : copies.get(index - bodies.size());
        return copy == null
                ? Event.Thing.of("bodies", index, 0, bodies.get(index).id())
                : Event.Thing.of("bodies", copy.of, copy.number, copy.design.id());
    }

    private boolean changesAt(int frame) {
        boolean changes = false;
        for (int body : spawners) {
            changes |= spawnOf(body).firstFrom(frame) != spawnOf(body).firstFrom(frame + 1)
                    || (isPresent(body) && !isDue(body, frame));
        }
        for (int k = 0; k < copies.size(); k++) {
            changes |= hasLeft(copies.get(k), frame);
        }
        return changes;
    }

    private boolean hasLeft(Copy copy, int frame) {
        return frame >= spawnOf(copy.of).exit(copy.entry);
    }

    private boolean isDue(int body, int frame) {
        Spawn spawn = spawnOf(body);
        return frame >= spawn.entry(0) && frame < spawn.exit(spawn.entry(0));
    }

    private Spawn spawnOf(int body) {
        return Objects.requireNonNull(bodies.get(body).spawn());
    }
}
