package app.wobble.export.encode;

/** One named clip among the frames of an atlas or a glTF file: so many from a first one on. */
public record Cut(String name, int first, int count, boolean loop) {}
