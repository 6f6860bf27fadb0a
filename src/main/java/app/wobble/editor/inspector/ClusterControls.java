package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.objects.Reroll;
import app.wobble.generate.Cluster;
import java.util.List;

/** Rolls the selected clusters again from their recipes. */
public final class ClusterControls {
    /** The editor's own bound on a cluster's count, which keeps it quick. */
    private static final int MOST_PARTICLES = 2000;

    private final Editor editor;
    private final Targets<Cluster> recipes;

    public ClusterControls(Editor editor) {
        this.editor = editor;
        recipes = new Targets<>(
                editor,
                () -> editor.scene().bodies().stream()
                        .filter(editor.selection()::touches)
                        .flatMap(body -> Reroll.recipeOf(body).stream())
                        .toList(),
                (scene, edit) -> Reroll.of(scene, editor.frame(), editor.selection()::touches, edit));
    }

    private boolean canRoll() {
        return recipes.any();
    }

    /** Gives each selected cluster its next seed. */
    public void rollAgain() {
        if (canRoll()) {
            recipes.edit("Roll again", recipe -> recipe.withSeed(recipe.seed() + 1));
        } else {
            editor.notice("Select a cluster first. One that has gained or lost particles cannot be rolled again.");
        }
    }

    Section section() {
        Entry seed = recipes.numberEntry(
                "Cluster seed",
                Scale.whole(0, 100, Integer.MAX_VALUE),
                Cluster::seed,
                (recipe, value) -> recipe.withSeed(value.longValue()));
        Entry count = recipes.numberEntry(
                "Cluster count",
                Scale.whole(3, 150, MOST_PARTICLES),
                Cluster::count,
                (recipe, value) -> recipe.withCount(value.intValue()));
        return new Section(
                "Cluster shape",
                () -> Targets.counted(recipes.list().size(), "cluster", "clusters"),
                this::canRoll,
                List.of(
                        new Control.Fields(
                                "Seed, count",
                                "The seed decides its shape, and the count is of its particles. Its place, size, mass and material stay.",
                                "",
                                List.of(seed, count)),
                        new Control.Buttons(
                                "Roll again",
                                "Scatters its particles anew with the next seed.",
                                List.of(new Control.Action("Roll again", this::rollAgain)))));
    }
}
