/* unit.h - cmocka, with the headers that must come before it. */
#ifndef FRAY_TESTS_UNIT_H
#define FRAY_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
