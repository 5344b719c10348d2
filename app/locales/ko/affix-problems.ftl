## Sheets


problem-column_missing = 필수 열이 없음
    .detail = 시트에 ‘{ $name }’ 열이 없습니다.
    .remedy = 머리글 행에 추가하거나 철자를 고치세요.
problem-cell_unreadable = 읽을 수 없는 셀
    .detail = ‘{ $text }’: 이 열에 쓸 수 없는 값입니다.
    .remedy = 12.5 같은 숫자를 적으세요. 티어 열에는 10-15 같은 범위도 쓸 수 있습니다.
problem-cell_blank = 비어 있는 필수 셀
    .detail = 이 열은 모든 행에 값이 있어야 합니다.
    .remedy = 값을 채우거나 행을 삭제하세요.
problem-cell_not_a_choice = 선택지에 없는 값
    .detail = ‘{ $text }’: 다음 중 하나여야 합니다: { $choices }.
    .remedy = 이 중 하나로 고치세요.
problem-cell_not_whole = 정수가 아닌 셀
    .detail = 이 열에는 정수만 쓸 수 있습니다.
    .remedy = 정수로 고치세요.
problem-cell_out_of_limits = 범위를 벗어난 숫자
    .detail = { $min } ~ { $max } 사이여야 합니다.
    .remedy = 부호와 단위를 확인하세요.
problem-cell_too_long = 너무 긴 셀
    .detail = { $most }자를 넘습니다.
    .remedy = 내용을 줄이세요.
problem-row_too_long = 머리글보다 셀이 많은 행
    .detail = 머리글의 열은 { $most }개입니다.
    .remedy = 행에 잘못 들어간 탭이 있는지 확인하거나 남는 열에 머리글을 붙이세요.
problem-sheet_too_large = 너무 큰 시트
    .detail = 항목은 { $most }개까지 넣을 수 있습니다.
    .remedy = 밸런스 조정에 필요 없는 항목을 빼세요.
problem-row_skipped = 데이터로 읽지 않은 행
    .detail = ‘{ $text }’: 메모로 보고 건너뛰었습니다.
    .remedy = 데이터라면 나머지 셀을 채우세요.
problem-range_is_date = 날짜로 바뀐 범위
    .detail = ‘{ $text }’: 원래 범위는 { $likely }인 것 같습니다.
    .remedy = 열 서식을 텍스트로 바꾼 뒤 다시 입력하거나 10~15처럼 물결표를 쓰세요.
problem-unknown_policy = 알 수 없는 스택 정책
    .detail = ‘{ $text }’: 스택 정책이 아닙니다.
    .remedy = additive, additive_crossAxis, additive_hardcap, exclusive_onlyOne 중 하나를 쓰세요.
problem-policy_conflict = 한 스탯에 서로 다른 스택 설정
    .detail = { $name }: 앞 행의 값은 ‘{ $first }’, 이 행의 값은 ‘{ $second }’입니다.
    .remedy = 같은 스탯의 어픽스는 이 열의 값을 모두 같게 맞추세요.
problem-prestige_overlap_unknown = 프레스티지에 없는 스탯과 연결됨
    .detail = ‘{ $text }’ 스탯을 올리는 프레스티지 항목이 없습니다.
    .remedy = prestige: 뒤에 프레스티지 시트의 stat_key를 적거나 셀을 비우세요.

## The design


problem-range_reversed = 뒤집힌 범위
    .detail = { $place }: ‘{ $text }’ 범위의 시작이 끝보다 큽니다.
    .remedy = 작은 수를 앞에 적으세요. 둘 다 음수라면 -5가 -2보다 앞입니다.
problem-hardcap_missing = 상한이 없는 상한 합산 스탯
    .detail = { $name }: 정책은 상한 합산인데 상한이 비어 있습니다.
    .remedy = 지금은 제한 없이 더해집니다. 상한을 넣거나 다른 정책을 고르세요.
problem-unknown_stat = 알 수 없는 스탯
    .detail = { $place }: ID가 ‘{ $text }’인 스탯이 없습니다.
    .remedy = 계산에 반영되지 않습니다. 있는 스탯을 고르거나 이 스탯을 추가하세요.
problem-unknown_grade = 알 수 없는 등급
    .detail = { $place }: ID가 ‘{ $text }’인 등급이 없습니다.
    .remedy = 있는 등급을 고르거나 이 등급을 추가하세요.
problem-unknown_affix = 알 수 없는 어픽스
    .detail = { $place }: ID가 ‘{ $text }’인 어픽스가 없습니다.
    .remedy = 계산에 반영되지 않습니다. 풀에 있는 어픽스를 고르거나 삭제하세요.
problem-unknown_prestige = 알 수 없는 프레스티지 항목
    .detail = { $place }: ID가 ‘{ $text }’인 프레스티지 항목이 없습니다.
    .remedy = 이 레벨은 계산에 반영되지 않습니다. 레벨을 비우거나 항목을 추가하세요.
problem-nothing_chosen = 아직 고르지 않은 항목
    .detail = { $place }: 아직 고르지 않았습니다.
    .remedy = 목록에서 하나를 고르세요. 고르기 전에는 계산에 반영되지 않습니다.
problem-amount_unreadable = 숫자가 아닌 합계 또는 레벨
    .detail = { $place }: 값이 ‘{ $text }’입니다.
    .remedy = 빈 값으로 취급합니다. 숫자를 입력하세요.
problem-rolls_reversed = 최소 롤 배율이 최대보다 큼
    .detail = { $place }: 최소 { $min }, 최대 { $max }.
    .remedy = 두 값을 맞바꾸거나 하나를 고치세요.
problem-crit_pair_same = 치명타 공식에 같은 스탯을 두 번 지정함
    .detail = { $place }: 확률 스탯과 같습니다.
    .remedy = 공식이 적용되지 않습니다. 서로 다른 두 스탯을 고르세요.
problem-slots_unfillable = 채울 수 없는 슬롯
    .detail = { $name }, { $class }: { $position ->
         [suffix] 접미
        *[prefix] 접두
        } 슬롯 { $slots }개 중 최대 { $filled }개만 채울 수 있습니다.
    .remedy = 나머지는 빈 채로 남습니다. 이 장비 종류와 등급에 붙는 어픽스를 늘리거나, 그룹을 나누거나, 슬롯을 줄이세요.
problem-fixed_affix_unusable = 등급에 맞지 않는 고정 어픽스
    .detail = { $place }: { $name } 어픽스가 들어갈 슬롯이 없거나 이 등급의 티어에 범위가 없습니다.
    .remedy = 고정 어픽스 없이 롤합니다. 슬롯이나 범위를 추가하거나 다른 어픽스를 고르세요.

## Illegal loadouts


problem-level_above_max = 최대 레벨을 넘는 프레스티지
    .detail = { $place }: { $level }레벨이지만 { $name } 항목은 { $most }레벨까지입니다.
    .remedy = 최대 레벨로 계산합니다. 레벨을 낮추거나 최대 레벨을 높이세요.
problem-too_many_items = 착용할 자리가 없는 아이템
    .detail = { $place }: ‘{ $class }’ 장비의 착용 자리는 { $most }개입니다.
    .remedy = 아이템을 빼거나, 장비 종류를 바꾸거나, 착용 장비에 이 종류를 추가하세요.
problem-too_many_prefixes = 접두 어픽스가 너무 많음
    .detail = { $place }: { $count }개가 붙어 있지만 { $grade } 등급의 접두 슬롯은 { $most }개입니다.
    .remedy = 접두 어픽스를 빼거나 슬롯이 더 많은 등급을 고르세요.
problem-too_many_suffixes = 접미 어픽스가 너무 많음
    .detail = { $place }: { $count }개가 붙어 있지만 { $grade } 등급의 접미 슬롯은 { $most }개입니다.
    .remedy = 접미 어픽스를 빼거나 슬롯이 더 많은 등급을 고르세요.
problem-affix_cannot_roll = 뽑히지 않는 어픽스가 붙어 있음
    .detail = { $place }: { $name } 어픽스는 롤이 꺼져 있거나 가중치가 0입니다.
    .remedy = 다른 어픽스를 고르거나 이 어픽스가 뽑히도록 바꾸세요.
problem-affix_wrong_class = 장비 종류에 맞지 않는 어픽스
    .detail = { $place }: { $name } 어픽스는 ‘{ $class }’ 장비에 붙지 않습니다.
    .remedy = 다른 어픽스를 고르거나 어픽스 풀에서 이 장비 종류를 허용하세요.
problem-affix_wrong_grade = 등급에 맞지 않는 어픽스
    .detail = { $place }: { $name } 어픽스는 { $grade } 등급에 붙지 않습니다.
    .remedy = 어픽스나 아이템 등급을 바꾸거나 어픽스의 등급 제한을 고치세요.
problem-affix_wrong_level = 아이템 레벨에 맞지 않는 어픽스
    .detail = { $place }: { $name } 어픽스는 아이템 레벨 { $level }에서 붙지 않습니다.
    .remedy = 어픽스나 그 레벨 제한, 또는 캐릭터의 아이템 레벨을 바꾸세요.
problem-affix_wrong_tier = 해당 티어에 범위가 없는 어픽스
    .detail = { $place }: { $grade } 등급은 { $tier }티어를 쓰는데 { $name } 어픽스에는 그 범위가 없습니다.
    .remedy = 아무 효과가 없습니다. 그 티어에 범위를 넣거나 다른 어픽스를 고르세요.
problem-affix_repeated = 한 아이템에 같은 어픽스가 중복됨
    .detail = { $place }: { $name } 어픽스가 이미 붙어 있습니다.
    .remedy = 다른 어픽스를 고르거나 삭제하세요.
problem-group_repeated = 한 아이템에 같은 그룹이 중복됨
    .detail = { $place }: { $name }, { $other } 모두 ‘{ $group }’ 그룹입니다.
    .remedy = 하나를 바꾸거나 그룹을 나누세요.
problem-affix_on_two_items = 여러 아이템에 같은 어픽스가 붙어 있음
    .detail = { $place }: 앞 아이템에 { $name } 어픽스가 이미 있습니다.
    .remedy = 다른 어픽스를 고르거나 ‘어픽스 중복 착용 금지’를 끄세요.
problem-grade_cap_passed = 등급별 착용 제한을 넘음
    .detail = { $place }: { $grade } 등급은 { $most }개까지 착용할 수 있습니다.
    .remedy = 아이템 등급을 바꾸거나, 제한을 늘리거나 끄세요.
problem-fixed_affix_missing = 고정 어픽스가 빠진 아이템
    .detail = { $place }: { $grade } 등급의 ‘{ $class }’ 장비에는 항상 { $name } 어픽스가 붙습니다.
    .remedy = 이 어픽스를 넣거나 ‘첫 어픽스 고정’을 끄세요.

## Results


problem-expected_mismatch = 기대 DPS 배율과 다른 빌드
    .detail = { $name }: 계산값 { $dps }, 기대값 { $expected }. 허용 오차는 { $tolerance }입니다.
    .remedy = 의도한 변화라면 기대값을 고치세요. 아니라면 빌드의 셀에서 달라진 스탯을 찾아보세요.
problem-overflow = 과성장한 빌드
    .detail = { $name }: 여유 배율 { $headroom }, 적정 상한 { $limit }. { $time } 만에 클리어합니다.
    .remedy = 가장 큰 스탯을 낮추거나 상한을 두세요. 목표를 높이거나, 이유를 적어 의도한 예외로 둘 수도 있습니다.
problem-runaway = 폭주하는 빌드
    .detail = { $name }: { $axis ->
         [toughness] 생존력
         [economy] 경제
        *[dps] DPS
        } 배율 { $multiplier }, 폭주 한도 { $limit }.
    .remedy = 그 축의 스탯을 낮추거나 상한을 두세요. 다른 규칙을 시험해 보거나, 이유를 적어 의도한 예외로 둘 수도 있습니다.
problem-strongest_runaway = 폭주하는 최강 빌드
    .detail = 규칙 안에서 가능한 { $axis ->
         [toughness] 생존력
         [economy] 경제
        *[dps] DPS
        } 배율 { $multiplier }, 폭주 한도 { $limit }.
    .remedy = 그 축의 스탯에 상한을 두거나 최강 빌드 화면에서 규칙을 시험해 보세요. 이유를 적어 의도한 예외로 둘 수도 있습니다.
problem-rolls_runaway = 평범한 롤로도 폭주하는 장비
    .detail = { $gear ->
         [dropped] 드롭 비율대로 맞춘
        *[grade] { $name } 등급
        } 장비 세트의 약 { $share }가 { $axis ->
         [toughness] 생존력
         [economy] 경제
        *[dps] DPS
        } 축에서 폭주 한도({ $limit })를 넘습니다.
    .remedy = 재롤 없이도 도달하는 수치입니다. 등급의 범위나 슬롯을 줄이거나 스탯에 상한을 두세요. 의도한 예외로 둘 수도 있습니다.
problem-strongest_undecided = 폭주할 수도 있는 최강 빌드
    .detail = { $axis ->
         [toughness] 생존력
         [economy] 경제
        *[dps] DPS
        } 배율 { $multiplier } ~ { $bound }, 폭주 한도 { $limit }.
    .remedy = 경우의 수가 많아 탐색을 끝내지 못했습니다. 상한을 두거나 그 축의 어픽스를 줄이면 판정할 수 있습니다.
