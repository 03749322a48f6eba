package dev.bugline.intake.domain;

import static java.lang.Integer.parseInt;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a time as people, trackers and spreadsheets write it. A time without a zone is in UTC. */
public final class Dates {
    /** A time, or none. It is ambiguous when day and month could change places. */
    public record Reading(@Nullable Instant time, boolean ambiguous) {}

    private static final Reading UNREADABLE = new Reading(null, false);
    private static final int MAX_LENGTH = 80;
    private static final Pattern NUMBER = Pattern.compile("\\d{5,13}+(?:[.,]\\d{1,12}+)?");
    private static final Pattern TIME = Pattern.compile("(?:(?<=\\d)t|(?<![\\d+]))(\\d{1,2}):(\\d\\d)(?::(\\d\\d)"
            + "(?:[.,](\\d{1,9}))?)? ?(?:([ap])\\.? ?m\\b\\.?)? ?(?:\\(?(z|ut|utc|gmt|[a-z]{2,3}t)(?![a-z])\\)?)?"
            + " ?(?:([+-])(\\d{1,2}):?(\\d\\d)?(?!\\d))?");
    private static final Pattern PART = Pattern.compile("\\d++|[a-z]++");
    private static final List<String> MONTHS = List.of(
            "january enero",
            "february febrero",
            "march marzo",
            "april abril",
            "may mayo",
            "june junio",
            "july julio",
            "august agosto",
            "september septiembre setiembre",
            "october octubre",
            "november noviembre",
            "december diciembre");

    /** Abbreviations that several zones share, such as IST and CST, are left out. */
    private static final Map<String, Integer> ZONE_HOURS = Map.ofEntries(
            Map.entry("z", 0),
            Map.entry("ut", 0),
            Map.entry("utc", 0),
            Map.entry("gmt", 0),
            Map.entry("cet", 1),
            Map.entry("cest", 2),
            Map.entry("eet", 2),
            Map.entry("eest", 3),
            Map.entry("jst", 9),
            Map.entry("est", -5),
            Map.entry("edt", -4),
            Map.entry("cdt", -5),
            Map.entry("mst", -7),
            Map.entry("mdt", -6),
            Map.entry("pst", -8),
            Map.entry("pdt", -7));

    private Dates() {}

    public static Reading read(String written, DateOrder order) {
        String text = written.strip().toLowerCase(Locale.ROOT);
        if (text.length() > MAX_LENGTH) {
            return UNREADABLE;
        }
        try {
            return NUMBER.matcher(text).matches() ? fromNumber(text) : fromWords(text, order);
        } catch (DateTimeException | NumberFormatException e) {
            return UNREADABLE;
        }
    }

    /** The number of digits tells a spreadsheet's serial, a compact date, seconds and milliseconds apart. */
    private static Reading fromNumber(String text) {
        BigDecimal number = new BigDecimal(text.replace(',', '.'));
        long whole = number.longValue();
        return switch (Long.toString(whole).length()) {
            case 5 -> at(start(1899, 12, 30).plusSeconds(Math.round(number.doubleValue() * 86_400)));
            case 8 -> at(start((int) (whole / 10_000), (int) (whole / 100 % 100), (int) (whole % 100)));
            case 9, 10 -> at(Instant.ofEpochMilli(number.movePointRight(3).longValue()));
            case 12, 13 -> at(Instant.ofEpochMilli(whole));
            default -> UNREADABLE;
        };
    }

    private static Reading fromWords(String text, DateOrder order) {
        Matcher time = TIME.matcher(text);
        if (!time.find()) {
            return day(text, order);
        }
        Reading day = day(text.substring(0, time.start()) + " " + text.substring(time.end()), order);
        return day.time() == null ? day : at(day.time().plusNanos(clock(time)).minusSeconds(offsetSeconds(time)));
    }

    private static long clock(Matcher time) {
        int hour = parseInt(time.group(1));
        if (time.group(5) != null && hour <= 12) {
            hour = hour % 12 + (time.group(5).equals("p") ? 12 : 0);
        }
        int second = time.group(3) == null ? 0 : parseInt(time.group(3));
        int nanos = time.group(4) == null ? 0 : parseInt((time.group(4) + "00000000").substring(0, 9));
        return LocalTime.of(hour, parseInt(time.group(2)), second, nanos).toNanoOfDay();
    }

    private static int offsetSeconds(Matcher time) {
        if (time.group(7) != null) {
            int sign = time.group(7).equals("-") ? -1 : 1;
            int minutes = time.group(9) == null ? 0 : parseInt(time.group(9));
            return ZoneOffset.ofHoursMinutes(sign * parseInt(time.group(8)), sign * minutes)
                    .getTotalSeconds();
        }
        Integer hours = ZONE_HOURS.get(time.group(6) == null ? "z" : time.group(6));
        if (hours == null) {
            throw new DateTimeException("unknown zone");
        }
        return hours * 3600;
    }

    private static Reading day(String text, DateOrder order) {
        List<String> numbers = new ArrayList<>();
        int month = 0;
        for (Matcher part = PART.matcher(Texts.key(text)); part.find(); ) {
            if (Character.isDigit(part.group().charAt(0))) {
                numbers.add(part.group());
            } else if (month(part.group()) > 0) {
                // The last name wins: Spanish writes Tuesday as "mar".
                month = month(part.group());
            }
        }
        if (month > 0 && numbers.size() == 2) {
            int yearAt = numbers.get(0).length() == 4 ? 0 : 1;
            return at(start(year(numbers.get(yearAt)), month, parseInt(numbers.get(1 - yearAt))));
        }
        if (numbers.size() != 3) {
            return UNREADABLE;
        }
        int first = parseInt(numbers.get(0));
        int second = parseInt(numbers.get(1));
        if (numbers.get(0).length() == 4) {
            return at(start(first, second, parseInt(numbers.get(2))));
        }
        boolean dotted = text.contains(numbers.get(0) + "." + numbers.get(1) + ".");
        boolean open = first <= 12 && second <= 12 && first != second;
        if (open && order == DateOrder.UNKNOWN && !dotted) {
            return new Reading(null, true);
        }
        boolean monthFirst = open ? order == DateOrder.MDY : second > 12;
        return at(start(year(numbers.get(2)), monthFirst ? first : second, monthFirst ? second : first));
    }

    private static int month(String word) {
        for (int index = 0; word.length() >= 3 && index < MONTHS.size(); index++) {
            if (MONTHS.get(index).startsWith(word) || MONTHS.get(index).contains(" " + word)) {
                return index + 1;
            }
        }
        return 0;
    }

    private static int year(String digits) {
        int year = parseInt(digits);
        return digits.length() > 2 ? year : year + (year < 70 ? 2000 : 1900);
    }

    private static Instant start(int year, int month, int day) {
        if (year < 1899 || year > 2200) {
            throw new DateTimeException("implausible year");
        }
        return LocalDate.of(year, month, day).atStartOfDay(ZoneOffset.UTC).toInstant();
    }

    private static Reading at(Instant time) {
        return new Reading(time.truncatedTo(ChronoUnit.MILLIS), false);
    }
}
