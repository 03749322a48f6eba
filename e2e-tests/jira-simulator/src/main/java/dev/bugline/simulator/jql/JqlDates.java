package dev.bugline.simulator.jql;

import com.google.common.primitives.Longs;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the ways in which JQL writes a time. */
public final class JqlDates {
    private static final Pattern LITERAL =
            Pattern.compile("(\\d{4})([-/])(\\d{1,2})\\2(\\d{1,2})(?: (\\d{1,2}):(\\d{1,2}))?");
    private static final Pattern PERIOD = Pattern.compile("[-+]?(?:\\d{1,9}[wdhm] ?)+");
    private static final Pattern PERIOD_PART = Pattern.compile("(\\d+)([wdhm])");

    private JqlDates() {}

    /** A literal is read in the caller's zone, and cannot name a second. */
    public static Instant read(Operand operand, Instant now, ZoneId zone) {
        String text = operand.text();
        if (operand.kind() == Operand.Kind.FUNCTION) {
            return switch (text) {
                case "now" -> now;
                case "startofday" ->
                    LocalDate.ofInstant(now, zone).atStartOfDay(zone).toInstant();
                default -> throw invalid(text + "()");
            };
        }
        Long epochMillis = Longs.tryParse(text);
        if (epochMillis != null && operand.kind() == Operand.Kind.BARE) {
            return Instant.ofEpochMilli(epochMillis);
        }
        if (PERIOD.matcher(text).matches()) {
            Duration period = PERIOD_PART
                    .matcher(text)
                    .results()
                    .map(part -> unit(part.group(2)).multipliedBy(Long.parseLong(part.group(1))))
                    .reduce(Duration.ZERO, Duration::plus);
            return text.startsWith("-") ? now.minus(period) : now.plus(period);
        }
        Matcher literal = LITERAL.matcher(text);
        if (!literal.matches()) {
            throw invalid(text);
        }
        try {
            return LocalDateTime.of(
                            number(literal, 1),
                            number(literal, 3),
                            number(literal, 4),
                            number(literal, 5),
                            number(literal, 6))
                    .atZone(zone)
                    .toInstant();
        } catch (DateTimeException e) {
            throw invalid(text);
        }
    }

    private static Duration unit(String letter) {
        return switch (letter) {
            case "w" -> Duration.ofDays(7);
            case "d" -> Duration.ofDays(1);
            case "h" -> Duration.ofHours(1);
            default -> Duration.ofMinutes(1);
        };
    }

    private static int number(Matcher literal, int group) {
        return literal.group(group) == null ? 0 : Integer.parseInt(literal.group(group));
    }

    private static JqlException invalid(String text) {
        return new JqlException(
                "Date value '" + text
                        + "' is invalid. Valid formats include: 'yyyy/MM/dd HH:mm', 'yyyy-MM-dd HH:mm', 'yyyy/MM/dd', 'yyyy-MM-dd', or a period format e.g. '-5d', '4w 2d'.");
    }
}
