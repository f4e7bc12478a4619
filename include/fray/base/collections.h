/* collections.h - growable arrays (stb_ds: arrput, arrlen, arrdel, arrfree; NULL is empty) and
 * intrusive lists (utlist: DL_APPEND, DL_DELETE on `prev` and `next`). Maps are in name_map.h. */
#ifndef FRAY_BASE_COLLECTIONS_H
#define FRAY_BASE_COLLECTIONS_H

#include <stb/stb_ds.h>
#include <utlist.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are names being declared. */

/* Points `element` at each entry in turn. The array must not change meanwhile. */
#define ARRAY_EACH(element, array)                                                       \
    for (__typeof__(&*(array)) element = (array),                                        \
                               element##_end = element ? element + arrlen(array) : NULL; \
         element != element##_end; element++)

#define LIST_EACH(node, head) for (__typeof__(&*(head)) node = (head); node; node = node->next)

/* The body may unlink `node`, and only `node`. */
#define LIST_EACH_SAFE(node, head)                               \
    for (__typeof__(&*(head)) node = (head), node##_next = NULL; \
         node && (node##_next = node->next, 1); node = node##_next)

/* NOLINTEND(bugprone-macro-parentheses) */

/* Empties an array but keeps its memory. */
#define ARRAY_CLEAR(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)

/* Removes the first entry equal to `value`, keeping the order of the rest. */
#define ARRAY_REMOVE(array, value)                             \
    do {                                                       \
        ARRAY_EACH(entry_, array) {                            \
            if (*entry_ == (value)) {                          \
                if (entry_ == &arrlast(array))                 \
                    (void)arrpop(array);                       \
                else                                           \
                    arrdel(array, (size_t)(entry_ - (array))); \
                break;                                         \
            }                                                  \
        }                                                      \
    } while (0)

#endif
