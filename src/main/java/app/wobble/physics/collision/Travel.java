package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
import java.util.Arrays;
import java.util.stream.Stream;

/** Surveys the coming move, zone by zone, so that a commotion in one place does not make work everywhere. */
public final class Travel {
    public final Pace[] zones;
    public final Pace overall;

    private final Pace[] all;

    /** For each zone, pairs of a first particle and an end. They run on from one body into the next. */
    private final IntList[] awake;

    private final Space space;
    private final Margins margins;
    private final double h;

    public Travel(Space space, Margins margins, double h) {
        this.space = space;
        this.margins = margins;
        this.h = h;
        all = Stream.generate(() -> new Pace(space.usualGrain))
                .limit(space.zones.count() + 1L)
                .toArray(Pace[]::new);
        zones = Arrays.copyOf(all, all.length - 1);
        overall = all[zones.length];
        awake = Stream.generate(IntList::new).limit(zones.length).toArray(IntList[]::new);
    }

    /** For a search, once it has woken what it disturbs. Falling asleep always brings a search on. */
    public void noteWhoIsAwake() {
        for (int zone = 0; zone < zones.length; zone++) {
            int[] runs = space.zones.runs(zone);
            awake[zone].clear();
            for (int run = 0; run < runs.length; run += 2) {
                if (!space.colliderOf(runs[run]).asleep) {
                    awake[zone].addRun(runs[run], runs[run + 1]);
                }
            }
        }
    }

    public void survey(Scheduler scheduler) {
        scheduler.run(zones.length, this, Travel::surveyZone);
        overall.pastMargin = false;
        overall.fastest = 0;
        overall.longest = 0;
        for (Pace zone : zones) {
            overall.pastMargin |= zone.pastMargin;
            overall.fastest = Math.max(overall.fastest, zone.fastest);
            overall.longest = Math.max(overall.longest, zone.longest);
        }
    }

    /** Begins a substep, under gravity in m/s². */
    public void begin(double gravity) {
        for (Pace pace : all) {
            pace.begin(gravity * h * h);
        }
    }

    /** Says whether the substep must be solved again. */
    public boolean review() {
        boolean again = false;
        for (Pace pace : all) {
            again |= pace.review(overall.pastMargin);
        }
        return again;
    }

    public void finish() {
        for (Pace pace : all) {
            pace.finish();
        }
    }

    /** Carries out the coming move for one zone. */
    public void move(int zone) {
        IntList runs = awake[zone];
        for (int run = 0; run < runs.size(); run += 2) {
            space.particles.move(runs.get(run), runs.get(run + 1), h);
        }
    }

    /** For a search. */
    public void resetOdometers() {
        for (Pace pace : all) {
            pace.odometer = 0;
        }
    }

    private void surveyZone(int zone) {
        Particles particles = space.particles;
        IntList runs = awake[zone];
        double speed = 0;
        double move = 0;
        for (int run = 0; run < runs.size(); run += 2) {
            for (int i = runs.get(run), end = runs.get(run + 1); i < end; i++) {
                double vx = particles.vx[i];
                double vy = particles.vy[i];
                double moveX = h * vx + particles.shiftX[i];
                double moveY = h * vy + particles.shiftY[i];
                if (!(vx * vx + vy * vy <= speed)) {
                    speed = Double.isNaN(vx + vy) ? Double.POSITIVE_INFINITY : vx * vx + vy * vy;
                }
                if (moveX * moveX + moveY * moveY > move) {
                    move = moveX * moveX + moveY * moveY;
                }
            }
        }
        Pace pace = zones[zone];
        pace.fastest = Math.sqrt(speed);
        pace.longest = Math.sqrt(move);
        pace.pastMargin = !(pace.furthest() <= margins.narrowest) && isPastMargin(runs);
    }

    private boolean isPastMargin(IntList runs) {
        Particles particles = space.particles;
        for (int run = 0; run < runs.size(); run += 2) {
            for (int i = runs.get(run), end = runs.get(run + 1); i < end; i++) {
                double dx = particles.x[i] - margins.anchorX[i] + h * particles.vx[i] + particles.shiftX[i];
                double dy = particles.y[i] - margins.anchorY[i] + h * particles.vy[i] + particles.shiftY[i];
                if (dx * dx + dy * dy > margins.margin[i] * margins.margin[i]) {
                    return true;
                }
            }
        }
        return false;
    }
}
