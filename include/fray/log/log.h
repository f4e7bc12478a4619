/* log.h - the owner's log: one timestamped line on standard error per call, from any thread.
 * Control bytes are replaced, so players' text cannot forge a line. */
#ifndef FRAY_LOG_LOG_H
#define FRAY_LOG_LOG_H

__attribute__((format(printf, 1, 2))) void log_info(const char *format, ...);
__attribute__((format(printf, 1, 2))) void log_warning(const char *format, ...);
__attribute__((format(printf, 1, 2))) void log_error(const char *format, ...);

#endif
