/* Microsoft's headers have min and max as macros, which take any two types. */
#ifndef JUDGE_MINMAX_H
#define JUDGE_MINMAX_H
#ifdef __cplusplus /* As macros they would break the standard headers, which use the names too. */
template <class A, class B> auto min(A a, B b) -> decltype(a + b) { return a < b ? a : b; }
template <class A, class B> auto max(A a, B b) -> decltype(a + b) { return a > b ? a : b; }
template <class A, class B> auto __min(A a, B b) -> decltype(a + b) { return ::min(a, b); }
template <class A, class B> auto __max(A a, B b) -> decltype(a + b) { return ::max(a, b); }
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define __min min
#define __max max
#endif
#endif
