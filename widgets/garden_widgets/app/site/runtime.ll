; The little of Numba's runtime that the kernels use, on Pyodide's own allocator.
; A record of memory is as Numba has it: a count, a destructor, its note, the data and the size.
; The destructor's place holds data that was allocated apart, which is freed with the record.

%Memory = type { i64, ptr, ptr, ptr, i64 }

declare ptr @malloc(i32)
declare ptr @realloc(ptr, i32)
declare void @free(ptr)

define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) {
  %bytes = trunc i64 %size to i32
  %with_record = add i32 %bytes, 48
  %record = call ptr @malloc(i32 %with_record)
  %failed = icmp eq ptr %record, null
  br i1 %failed, label %done, label %fill
fill:
  store i64 1, ptr %record
  %apart = getelementptr %Memory, ptr %record, i32 0, i32 1
  store ptr null, ptr %apart
  %after = getelementptr i8, ptr %record, i32 48
  %data = getelementptr %Memory, ptr %record, i32 0, i32 3
  store ptr %after, ptr %data
  br label %done
done:
  ret ptr %record
}

define ptr @NRT_MemInfo_alloc(i64 %size) {
  %record = call ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 8)
  ret ptr %record
}

define ptr @NRT_MemInfo_varsize_realloc(ptr %record, i64 %size) {
  %apart = getelementptr %Memory, ptr %record, i32 0, i32 1
  %old = load ptr, ptr %apart
  %bytes = trunc i64 %size to i32
  %new = call ptr @realloc(ptr %old, i32 %bytes)
  store ptr %new, ptr %apart
  %data = getelementptr %Memory, ptr %record, i32 0, i32 3
  store ptr %new, ptr %data
  ret ptr %new
}

define ptr @NRT_MemInfo_new_varsize_dtor(i64 %size, ptr %destructor) {
  %record = call ptr @NRT_MemInfo_alloc(i64 0)
  %data = call ptr @NRT_MemInfo_varsize_realloc(ptr %record, i64 %size)
  ret ptr %record
}

define void @NRT_MemInfo_call_dtor(ptr %record) {
  %apart = getelementptr %Memory, ptr %record, i32 0, i32 1
  %data = load ptr, ptr %apart
  call void @free(ptr %data)
  call void @free(ptr %record)
  ret void
}

define ptr @NRT_Allocate(i64 %size) {
  %bytes = trunc i64 %size to i32
  %data = call ptr @malloc(i32 %bytes)
  ret ptr %data
}

define void @NRT_Free(ptr %data) {
  call void @free(ptr %data)
  ret void
}

; For Python, once it has copied an array that a kernel gave it.
define void @release(ptr %record) {
  %count = load i64, ptr %record
  %left = sub i64 %count, 1
  store i64 %left, ptr %record
  %last = icmp eq i64 %left, 0
  br i1 %last, label %drop, label %done
drop:
  call void @NRT_MemInfo_call_dtor(ptr %record)
  br label %done
done:
  ret void
}
