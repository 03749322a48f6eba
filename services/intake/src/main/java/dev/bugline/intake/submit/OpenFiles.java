package dev.bugline.intake.submit;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a writer that pauses from one that has finished, as far as Linux shows this user's processes. */
final class OpenFiles {
    private OpenFiles() {}

    /** Empty on other systems. */
    static Set<Path> beingWritten(Set<Path> files) {
        Set<Path> open = new HashSet<>();
        for (File process : entries(new File("/proc"))) {
            for (File descriptor : entries(new File(process, "fd"))) {
                try {
                    Path link = descriptor.toPath();
                    Path target = Files.readSymbolicLink(link);
                    // The link's own permissions are the mode that the file was opened in.
                    if (files.contains(target)
                            && Files.getPosixFilePermissions(link, LinkOption.NOFOLLOW_LINKS)
                                    .contains(PosixFilePermission.OWNER_WRITE)) {
                        open.add(target);
                    }
                } catch (IOException e) {
                    // It was closed while we looked.
                }
            }
        }
        return open;
    }

    private static List<File> entries(File folder) {
        File[] entries = folder.listFiles((parent, name) -> Character.isDigit(name.charAt(0)));
        return entries == null ? List.of() : List.of(entries);
    }
}
