/* Types and string functions that only Microsoft's C library has. */
#ifndef JUDGE_MICROSOFT_H
#define JUDGE_MICROSOFT_H
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
typedef int errno_t;

static inline char *judge_strrev(char *text) {
    size_t left = 0, right = strlen(text);
    while (left + 1 < right) {
        char kept = text[left];
        text[left++] = text[--right];
        text[right] = kept;
    }
    return text;
}

static inline char *judge_itoa(int number, char *text, int base) {
    int is_negative = number < 0 && base == 10, length = 0;
    unsigned rest = is_negative ? 0u - (unsigned)number : (unsigned)number;
    do text[length++] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    if (is_negative) text[length++] = '-';
    text[length] = '\0';
    return judge_strrev(text);
}

#define strrev judge_strrev
#define _strrev judge_strrev
#define itoa judge_itoa
#define _itoa judge_itoa
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _atoi64 atoll
#define stricmp strcasecmp
#define _stricmp strcasecmp
#endif
