package app.wobble.physics.collision;

import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidMotion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts contacts into the encounters of whole bodies. */
public final class BodyPairs {
    private final Space space;

    /** For each patch that rebounds as a whole: its motion and its encounters. */
    private final @Nullable RigidMotion[] motions;

    private final List<List<BodyPair>> byPatch = new ArrayList<>();
    private final List<BodyPair> current = new ArrayList<>();
    private final boolean[] anchored;

    /** By collider, for those that are one particle. */
    private final @Nullable RigidMotion[] balls;

    private int search;

    public BodyPairs(Space space) {
        this.space = space;
        motions = new RigidMotion[space.patches.length];
        anchored = new boolean[space.patches.length];
        balls = new RigidMotion[space.colliders.length];
        for (int index = 0; index < motions.length; index++) {
            Patch patch = space.patches[index];
            anchored[index] =
                    patch.closed && Arrays.stream(patch.members).anyMatch(i -> space.particles.inverseMass[i] == 0);
            // Muscles may leap as high as they can.
            if (patch.restArea > 0 && !anchored[index] && !space.colliderOf(patch).driven) {
                motions[index] = patch.motion;
            }
            byPatch.add(new ArrayList<>());
        }
    }

    public void assign(ContactSet contacts) {
        if (space.patches.length == 0) {
            return;
        }
        search++;
        current.clear();
        for (ContactList list : contacts.all) {
            assign(list);
        }
        for (int index = 0; index < byPatch.size(); index++) {
            List<BodyPair> known = byPatch.get(index);
            for (int k = known.size() - 1; k >= 0; k--) {
                if (known.get(k).seen != search) {
                    known.remove(k);
                }
            }
        }
    }

    /** Holds whole bodies to their bounce, under a gravity in m/s². */
    public void restrain(double h, double gravity) {
        for (int k = 0; k < current.size(); k++) {
            current.get(k).restrain(space.particles, h, gravity * h);
        }
        for (int k = 0; k < current.size(); k++) {
            current.get(k).commit(space.particles);
        }
    }

    /** Between frames anything may move the particles. */
    public void endFrame() {
        for (Patch patch : space.patches) {
            patch.motion.forgetFit();
        }
    }

    /** Contacts in a row are often between the same two skins. */
    private void assign(ContactList list) {
        int[] patchOf = space.patchOf;
        for (int i = 0; i < list.count; i++) {
            int p = list.p[i];
            int a = list.a[i];
            boolean again = i > 0
                    && (patchOf[p] | patchOf[a]) >= 0
                    && patchOf[p] == patchOf[list.p[i - 1]]
                    && patchOf[a] == patchOf[list.a[i - 1]];
            list.encounter[i] = again ? list.encounter[i - 1] : of(p, a, list.kind[i]);
        }
    }

    private @Nullable BodyPair of(int p, int a, byte kind) {
        int own = solid(p);
        int other = solid(a);
        if (own == other || space.colliderOf(p).grabbed || space.colliderOf(a).grabbed) {
            return null;
        }
        return own > other ? between(own, a, kind) : between(other, p, kind);
    }

    /** The patch of a particle if it rebounds as a whole, or else -1. */
    private int solid(int particle) {
        int patch = space.patchOf[particle];
        return patch >= 0 && motions[patch] != null ? patch : -1;
    }

    private @Nullable BodyPair between(int patch, int particle, byte kind) {
        Collider collider = space.colliderOf(particle);
        int otherPatch = space.patchOf[particle];
        boolean ball = collider.end - collider.first == 1 && space.particles.inverseMass[particle] > 0;
        RigidMotion body = motions[patch];
        if (body == null
                || !(ball || collider.obstacle || solid(particle) >= 0 || (otherPatch >= 0 && anchored[otherPatch]))) {
            return null;
        }
        int id = kind >= Contact.WALL ? -kind : otherPatch >= 0 ? space.patches[otherPatch].members[0] : particle;
        List<BodyPair> known = byPatch.get(patch);
        int k = 0;
        while (k < known.size() && known.get(k).otherId != id) {
            k++;
        }
        if (k == known.size()) {
            RigidMotion other = ball ? ballMotion(particle) : otherPatch >= 0 ? motions[otherPatch] : null;
            Collider own = space.colliderOf(body.members[0]);
            known.add(new BodyPair(patch, body, own, id, other, collider));
        }
        BodyPair encounter = known.get(k);
        if (encounter.seen != search) {
            encounter.seen = search;
            current.add(encounter);
        }
        return encounter;
    }

    private RigidMotion ballMotion(int particle) {
        RigidMotion motion = balls[space.owner[particle]];
        if (motion == null) {
            motion = new RigidMotion(new int[] {particle});
            balls[space.owner[particle]] = motion;
        }
        return motion;
    }
}
