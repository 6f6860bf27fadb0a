package app.wobble.physics.constraints;

import app.wobble.physics.collision.Collisions;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Solves all the constraints of an island together, by projected Gauss-Seidel with a warm start. */
public final class Solver {
    private static final int MOST_ITERATIONS = 200;

    /** The most times that one substep is solved, when solving sends things further than was foreseen. */
    private static final int MOST_TRIES = 5;

    private final Collisions collisions;
    private final Substep step;

    /** For each partition, what acts within it. Threads can solve these at the same time. */
    private final Constraint[][] within;

    /** What acts across partitions. Scenery comes last, and so has the last word. */
    private final Constraint[] across;

    private final Constraint[] all;
    private final ContactConstraints[] contacts;
    private final boolean[] settled;
    private final SweepBudget budget = new SweepBudget();
    private final Restitution restitution;

    /** For a large island of several partitions, where blows have one round: those within each, and last the others. */
    private final Restitution[] restitutions;

    /** @param ofBodies for each partition, the constraints of its bodies */
    public Solver(Collisions collisions, List<List<Constraint>> ofBodies, List<Constraint> ofLinks, Substep step) {
        this.collisions = collisions;
        this.step = step;
        Space space = collisions.space;
        within = new Constraint[ofBodies.size()][];
        List<Constraint> spanning = new ArrayList<>(ofLinks);
        for (int part = 0; part < within.length; part++) {
            List<Constraint> own = new ArrayList<>(ofBodies.get(part));
            if (space.crowded) {
                own.add(new ContactConstraints(space, collisions.within(part), false));
            }
            if (within.length > 1) {
                spanning.add(new ContactConstraints(space, collisions.borderOf(part), false));
            }
            within[part] = own.toArray(Constraint[]::new);
        }
        spanning.add(new ContactConstraints(space, collisions.withScenery(), true));
        across = spanning.toArray(Constraint[]::new);
        all = Stream.concat(Arrays.stream(within).flatMap(Arrays::stream), spanning.stream())
                .toArray(Constraint[]::new);
        contacts = contactsAmong(all).toArray(ContactConstraints[]::new);
        settled = new boolean[within.length];
        restitution = restitutionOf(all);
        restitutions = Stream.concat(Arrays.stream(within), Stream.<Constraint[]>of(across))
                .map(this::restitutionOf)
                .toArray(Restitution[]::new);
    }

    /** Runs the narrow phase, and adds the impulses of the substep before as forces. */
    public void warmStart() {
        step.scheduler.run(within.length, this, (solver, part) -> solver.prepare(solver.within[part]));
        prepare(across);
    }

    /** Corrects the coming move. If that sends it past what the contacts cover, more are found and it goes again. */
    public void solve() {
        budget.earn(rows());
        step.large = budget.isLarge();
        iterate();
        for (int tries = 1; needsAnotherTry() && tries < MOST_TRIES; tries++) {
            for (ContactConstraints each : contacts) {
                each.list.measure(step);
            }
            iterate();
        }
    }

    public void transfer(Snapshot snapshot) {
        budget.transfer(snapshot);
        step.large = snapshot.value(step.large);
    }

    /** A large island does not converge anyway, so there the few contacts that a blow has brought in are solved alone. */
    private boolean needsAnotherTry() {
        if (collisions.searchIfOutrun(step)) {
            return true;
        }
        boolean admitted = false;
        if (collisions.widenIfOutrun(step)) {
            for (ContactConstraints each : contacts) {
                admitted |= each.admit(step);
            }
        }
        return admitted && !step.large;
    }

    private void iterate() {
        if (rows() == 0) {
            return;
        }
        if (isSharedOut()) {
            restitutions[within.length].applyOnce(step);
        } else {
            restitution.apply(step);
        }
        int iterations = 1;
        while (!sweep() && iterations < MOST_ITERATIONS && budget.spend()) {
            iterations++;
        }
        step.scheduler.run(within.length, this, (solver, part) -> solver.correctPositions(solver.within[part]));
        correctPositions(across);
    }

    /** Back and then forward, as a one-way sweep gains energy. Says whether it has converged. */
    private boolean sweep() {
        sweepBackward(across);
        step.scheduler.run(within.length, this, Solver::sweepWithin);
        boolean converged = sweepForward(across);
        for (boolean part : settled) {
            converged &= part;
        }
        return converged;
    }

    private void sweepWithin(int part) {
        if (isSharedOut()) {
            restitutions[part].applyOnce(step);
        }
        sweepBackward(within[part]);
        settled[part] = sweepForward(within[part]);
    }

    private void sweepBackward(Constraint[] constraints) {
        for (int k = constraints.length - 1; k >= 0; k--) {
            constraints[k].solve(step, false);
        }
    }

    private boolean sweepForward(Constraint[] constraints) {
        boolean converged = true;
        for (Constraint constraint : constraints) {
            converged &= constraint.solve(step, true);
        }
        return converged;
    }

    private void prepare(Constraint[] constraints) {
        for (Constraint constraint : constraints) {
            constraint.prepare(step);
        }
    }

    private void correctPositions(Constraint[] constraints) {
        for (Constraint constraint : constraints) {
            constraint.correctPositions(step);
        }
    }

    /** Such an island has just one sweep each way. */
    private boolean isSharedOut() {
        return step.large && within.length > 1;
    }

    private Restitution restitutionOf(Constraint[] constraints) {
        return new Restitution(
                collisions.space,
                contactsAmong(constraints).map(each -> each.list).toArray(ContactList[]::new),
                constraints,
                budget);
    }

    private static Stream<ContactConstraints> contactsAmong(Constraint[] constraints) {
        return Arrays.stream(constraints)
                .filter(ContactConstraints.class::isInstance)
                .map(ContactConstraints.class::cast);
    }

    private int rows() {
        int rows = 0;
        for (Constraint constraint : all) {
            rows += constraint.rows();
        }
        return rows;
    }
}
