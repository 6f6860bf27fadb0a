package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Pace;
import app.wobble.physics.collision.Space;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Solves the contacts of one list. Those of a short list are all singles. A long one is sorted into tiers that are
 * faster for the common cases, and what is out of play is only watched. Sleeping contacts stay in the list, untouched.
 */
public final class ListSolver implements Tier {
    public final Singles singles;
    private final Toolkit tools;
    private final Space space;

    /** Pairs of a first particle and an end: the particles whose contacts no other list solves at the same time. */
    private final int[] own;

    private final int fewest;
    private final Watch watch;
    private final FaceBatch freeFaces;
    private final FaceBatch loadedFaces;
    private final BallBatches balls;

    /** The later a tier, the nearer to the middle of a solve it comes. */
    private final Tier[] tiers;

    private ContactList list = new ContactList();
    private boolean sorted;

    /** @param fewest the length from which a list is sorted into tiers */
    public ListSolver(Toolkit tools, int[] own, int fewest) {
        this.tools = tools;
        this.own = own;
        this.fewest = fewest;
        space = tools.space;
        singles = new Singles(tools);
        watch = new Watch(space);
        freeFaces = new FaceBatch(tools);
        loadedFaces = new FaceBatch(tools);
        balls = new BallBatches(tools);
        tiers = new Tier[] {singles, freeFaces, loadedFaces, balls};
    }

    /** Takes over what a search has found, once it is known who is awake. */
    public void adopt(ContactList found, Pace pace) {
        list = found;
        sorted = list.count >= fewest;
        singles.begin(list);
        watch.begin(list);
        freeFaces.begin(list);
        loadedFaces.begin(list);
        balls.begin(list, pace.fastest);
        for (int i = 0; i < list.count; i++) {
            if (!(space.colliderOf(list.p[i]).asleep && space.colliderOf(list.a[i]).asleep) && !(sorted && sort(i))) {
                singles.add(i);
            }
        }
    }

    /** How many are in play, not counting batches of balls. */
    public int liveCount() {
        return singles.liveCount + freeFaces.count() + loadedFaces.count();
    }

    public boolean isIdle() {
        return liveCount() == 0 && balls.isEmpty();
    }

    /** Takes a contact from the watch. */
    void bringIntoPlay(int position) {
        if (!freeFaces.offer(position)) {
            singles.add(position).side = Contact.FRONT;
        }
    }

    @Override
    public void measure(Pace pace) {
        if (sorted) {
            watch.review(pace, this);
            freeFaces.measure(pace);
            loadedFaces.measure(pace);
            freeFaces.shedCrossed(singles);
            loadedFaces.shedCrossed(singles);
            freeFaces.shedFar(pace, watch);
            balls.measure(pace);
        }
        singles.measure(pace);
    }

    /** Before a substep's first measuring: moves the faces that have gained or lost their load. */
    public void regroup() {
        if (sorted) {
            loadedFaces.shed(false, freeFaces);
            freeFaces.shed(true, loadedFaces);
        }
    }

    @Override
    public void recall() {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].recall();
        }
    }

    @Override
    public boolean bounce() {
        boolean any = singles.bounce();
        return (sorted && freeFaces.bounce()) || any;
    }

    @Override
    public void solveBackward() {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].solveBackward();
        }
    }

    @Override
    public void solveForward() {
        for (int tier = inUse() - 1; tier >= 0; tier--) {
            tiers[tier].solveForward();
        }
    }

    @Override
    public void separate(double longest) {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].separate(longest);
        }
    }

    /** Forgets what its own particles were pressed with. */
    public void relieve() {
        for (int run = 0; run < own.length; run += 2) {
            Arrays.fill(tools.bounces.pressed, own[run], own[run + 1], 0);
        }
    }

    @Override
    public void record() {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].record();
        }
    }

    @Override
    public void writeBack() {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].writeBack();
        }
    }

    @Override
    public void markTouching() {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].markTouching();
        }
    }

    @Override
    public void forgetImpulses(BitSet of) {
        for (int tier = 0; tier < inUse(); tier++) {
            tiers[tier].forgetImpulses(of);
        }
    }

    private int inUse() {
        return sorted ? tiers.length : 1;
    }

    /** Says whether the contact has found a better place than among the singles. */
    private boolean sort(int i) {
        byte kind = list.kind[i];
        if (kind == Contact.POINT && own.length > 0 && balls.offer(i)) {
            return true;
        }
        boolean outside = kind == Contact.FACE && list.side[i] != Contact.INSIDE && !space.hulled[list.a[i]];
        if (list.normalImpulse[i] > 0) {
            return outside && list.side[i] == Contact.FRONT && loadedFaces.offer(i);
        }
        if (outside || kind == Contact.POINT) {
            watch.add(i, Double.NEGATIVE_INFINITY);
            return true;
        }
        return false;
    }
}
